import * as fs from 'node:fs';
import { explained } from './explained.js';

const maxInputBytes = 128 * 2 ** 20;

/** Well past core's limit on a tile or a config, so that core refuses any file that is cut. */
const openingBytes = 2 ** 20;

/** What messages call the file. */
export function displayName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Gives `read` the open file; `-` is standard input. */
function reading<Result>(file: string, read: (descriptor: number) => Result): Result {
  return explained(`read ${displayName(file)}`, () => {
    if (file === '-') return read(0);
    const descriptor = fs.openSync(file, 'r');
    try {
      return read(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** Reads to the end, or until more than `enough` has come. */
function readBytes(descriptor: number, enough: number): Buffer {
  const pieces: Buffer[] = [];
  const piece = Buffer.allocUnsafe(2 ** 16);
  for (let total = 0; total <= enough; ) {
    const size = fs.readSync(descriptor, piece);
    if (size === 0) break;
    pieces.push(Buffer.from(piece.subarray(0, size)));
    total += size;
  }
  return Buffer.concat(pieces);
}

function checkSize(size: number): void {
  if (size > maxInputBytes) {
    throw new Error(`it is past the limit of ${maxInputBytes / 2 ** 20} MiB`);
  }
}

/** A file's whole text. `fatal` refuses what is not UTF-8, for a reader that takes any character. */
export function readText(file: string, { fatal = false } = {}): string {
  return reading(file, (descriptor) => {
    checkSize(fs.fstatSync(descriptor).size);
    // A pipe or a device has no size until it is read.
    const bytes = readBytes(descriptor, maxInputBytes);
    checkSize(bytes.length);
    return new TextDecoder('utf-8', { fatal }).decode(bytes);
  });
}

/** All of a tile or a config, and of a larger file only enough for core to refuse it. */
export function readSmallText(file: string): string {
  return reading(file, (descriptor) =>
    new TextDecoder().decode(readBytes(descriptor, openingBytes)),
  );
}
