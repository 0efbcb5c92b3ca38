import * as fs from 'node:fs';
import { explained } from './explained.js';

const maxInputBytes = 128 * 2 ** 20;

/** What messages call the file. */
export function displayName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads in pieces, since a pipe or a device has no size to check first. */
function readBytes(descriptor: number): Buffer {
  const pieces: Buffer[] = [];
  const piece = Buffer.allocUnsafe(2 ** 16);
  for (let total = 0; total <= maxInputBytes; ) {
    const size = fs.readSync(descriptor, piece);
    if (size === 0) return Buffer.concat(pieces);
    pieces.push(Buffer.from(piece.subarray(0, size)));
    total += size;
  }
  throw new Error(`it is past the limit of ${maxInputBytes / 2 ** 20} MiB`);
}

/** A file's text; `-` is standard input. UTF-16, which PowerShell writes, is told by its mark. */
export function readText(file: string): string {
  const bytes = explained(`read ${displayName(file)}`, () => {
    if (file === '-') return readBytes(0);
    const descriptor = fs.openSync(file, 'r');
    try {
      return readBytes(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
  const encodings: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  return new TextDecoder(encodings[bytes.toString('hex', 0, 2)] ?? 'utf-8').decode(bytes);
}
