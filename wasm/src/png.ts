import { zlibSync } from 'fflate';

/** A `Uint8Array` that a `Blob` accepts, spelt so that TypeScript before 5.7 reads it too. */
export type OwnBytes = ReturnType<Uint8Array['slice']>;

/** Red, green, blue and alpha, row by row. */
export type Pixels = { width: number; height: number; pixels: Uint8Array };

function bigEndian(word: number): number[] {
  return [word >>> 24, word >>> 16, word >>> 8, word].map((byte) => byte & 0xff);
}

function crc32(bytes: number[]): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...bigEndian(body.length - type.length), ...body, ...bigEndian(crc32(body))];
}

export function encodePng({ width, height, pixels }: Pixels): OwnBytes {
  // Each row starts with its filter type, which is left at 0 for none.
  const rowSize = 4 * width;
  const rows = new Uint8Array((rowSize + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(pixels.subarray(y * rowSize, (y + 1) * rowSize), y * (rowSize + 1) + 1);
  }
  const signature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
  const eightBitRgba = [8, 6, 0, 0, 0];
  return Uint8Array.from([
    ...signature,
    ...chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...eightBitRgba]),
    ...chunk('IDAT', zlibSync(rows)),
    ...chunk('IEND', []),
  ]);
}
