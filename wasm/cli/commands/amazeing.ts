import type { Tilewright } from 'tilewright';
import type { GeneratorExtras } from '../extras.js';

export function mazeExtras(_tw: Tilewright): GeneratorExtras {
  return { addFlags() {}, plan: (options) => ({ options }) };
}

export function hexFaults(_tw: Tilewright, _text: string, _fileName: string): string[] {
  return [];
}
