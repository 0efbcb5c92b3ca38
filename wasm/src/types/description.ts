import type { ReadableFormat, WritableFormat } from '../api/formats.js';
import type { GeneratorName, PassName } from '../api/generators.js';

export type OptionKind =
  'integer' | 'number' | 'boolean' | 'choice' | 'text' | 'seed' | 'point' | 'mask' | 'custom';

export type OptionDescription = {
  name: string;
  kind: OptionKind;
  help: string;
  default?: unknown;
  /** What leaving the option out means, when that is no fixed value. */
  unset?: string;
  required?: boolean;
  min?: number;
  max?: number;
  /** Where a control should end, if well short of `max`. */
  sliderMax?: number;
  choices?: string[];
  /** The TypeScript type of a custom option. */
  type?: string;
  /** For a mask, the options that hold its width and height. */
  sizedBy?: [string, string];
  /** Not among the first few controls. */
  advanced: boolean;
};

/** A pass or a query. */
export type Described = { name: string; help: string; options: OptionDescription[] };

export type Preset = { name: string; help: string; options: Record<string, unknown> };

export type GeneratorDescription = Described & { name: GeneratorName; presets: Preset[] };

export type FormatDescription = {
  help: string;
  /** Without the dot. */
  extension: string;
} & (
  | { name: WritableFormat & ReadableFormat; reads: true; writes: true }
  | { name: WritableFormat; reads: false; writes: true }
  | { name: ReadableFormat; reads: true; writes: false }
);

export type Description = {
  generators: GeneratorDescription[];
  passes: (Described & { name: PassName })[];
  /** The other functions that take options. */
  queries: Described[];
  formats: FormatDescription[];
  /** The name of each value in `cells`. */
  cells: string[];
  /** The name of each mark in a trace. */
  marks: string[];
};
