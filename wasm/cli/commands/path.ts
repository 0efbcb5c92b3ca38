import type { Tilewright } from 'tilewright';
import type { GeneratorExtras } from '../extras.js';

export function pathExtras(_tw: Tilewright): GeneratorExtras {
  return { addFlags() {}, plan: (options) => ({ options }) };
}
