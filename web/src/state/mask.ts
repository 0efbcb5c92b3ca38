// Painted cells are kept as the text picture that the package takes: # is blocked and . is open.

import { Cell, type Point } from 'tilewright';
import type { Size } from '../map/camera';
import { pitchOf } from './generator';
import type { Scene } from './scene';

/** Blank lines round a picture mean nothing. */
export function rowsOf(picture: string, most?: number): string[] {
  return picture.replace(/^\n+/, '').split('\n', most);
}

export function resized(picture: string, { width, height }: Size): string {
  const rows = rowsOf(picture, height).map((row) => row.slice(0, width).padEnd(width, '.'));
  return rows.join('\n') + `\n${'.'.repeat(width)}`.repeat(height - rows.length);
}

/** A mask in any form that the package takes, as a picture. `scene` was made with it. */
export function pictureOfMask(mask: unknown, scene: Scene): string {
  if (typeof mask === 'string') return mask;
  if (mask === undefined) return '';
  const { width, height, cells } = scene.level;
  const pitch = pitchOf(scene);
  const rows = [];
  for (let y = pitch - 1; y < height; y += pitch) {
    let row = '';
    for (let x = pitch - 1; x < width; x += pitch) {
      row += cells[y * width + x] === Cell.masked ? '#' : '.';
    }
    rows.push(row);
  }
  return rows.join('\n');
}

export function painted(picture: string, cells: Point[], blocked: boolean): string {
  const rows = rowsOf(picture);
  for (const { x, y } of cells) {
    const row = (rows[y] ?? '').padEnd(x, '.');
    rows[y] = `${row.slice(0, x)}${blocked ? '#' : '.'}${row.slice(x + 1)}`;
  }
  return Array.from(rows, (row) => row || '.').join('\n');
}
