import type { Command } from 'commander';
import type { Level, WritableFormat } from 'tilewright';
import type { Flags } from '../flags.js';

/** What a generator's command is to do, once its flags are understood. */
export interface Plan {
  /** For `generate`. */
  options: Flags;
  /** Defaults, which `--format` and `--output` go over. */
  format?: WritableFormat;
  output?: string;
  /** Printed in place of the text when no format or file is asked for. It states the seed. */
  report?(level: Level): string;
}

/** What is particular to one generator's command. */
export interface GeneratorExtras {
  /** Options that get no flag made for them. */
  replaces?: string[];
  addFlags(command: Command): void;
  /** `flags` lacks those that every generator shares, such as `--format`. */
  plan(flags: Flags): Plan;
}
