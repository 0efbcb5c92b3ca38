import { readFileSync } from 'node:fs';

/** A UTF-8 file's text; `-` is standard input. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file === '-' ? 0 : file));
}
