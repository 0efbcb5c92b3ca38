import type { Point } from '../types/level.js';
import { Attachments } from './attachments.js';
import { decodeLevel, decodeRecipe } from './decode-level.js';
import { double, doubleWords, Tag } from './tags.js';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

function copyOf(tag: Tag, heap: Uint8Array, start: number, size: number): unknown {
  if (tag === Tag.Text) return utf8.decode(heap.subarray(start, start + size));
  const copy = heap.slice(start, start + size);
  if (tag === Tag.Bytes) return copy;
  if (tag === Tag.Ints) return new Int32Array(copy.buffer);
  return tag === Tag.Floats ? new Float32Array(copy.buffer) : new Float64Array(copy.buffer);
}

/** Reads results from a tape into fresh plain objects, which owe nothing to WebAssembly's memory. */
export class Decoder {
  private words: Int32Array = new Int32Array(0);
  private at = 0;
  private readonly names: string[] = new Array(1024).fill('');
  private readonly attachments = new Attachments<unknown>();

  /** Copies an attachment while core still holds it. */
  receive(tag: Tag, heap: Uint8Array, start: number, size: number): void {
    this.attachments.put(copyOf(tag, heap, start, size));
  }

  open(words: Int32Array, address: number): void {
    this.words = words;
    this.at = address >> 2;
  }

  reset(): void {
    this.attachments.clear();
  }

  word(): number {
    return this.words[this.at++];
  }

  value<T>(): T {
    return this.tagged() as T;
  }

  private tagged(): unknown {
    const words = this.words;
    switch (words[this.at++] as Tag) {
      case Tag.Int:
        return words[this.at++];
      case Tag.Name:
        return this.names[words[this.at++]];
      case Tag.Object:
        return this.members();
      case Tag.List:
        return this.list();
      case Tag.Point:
        return { x: words[this.at++], y: words[this.at++] };
      case Tag.Points:
        return this.points();
      case Tag.Ascii:
        return this.newName();
      case Tag.Double:
        doubleWords[0] = words[this.at++];
        doubleWords[1] = words[this.at++];
        return double[0];
      case Tag.True:
        return true;
      case Tag.False:
        return false;
      case Tag.Null:
        return null;
      case Tag.Level:
        return decodeLevel(this);
      case Tag.View:
        return this.view();
      case Tag.Path:
        return { points: this.value(), cost: this.value() };
      case Tag.Recipe:
        return decodeRecipe(this);
      case Tag.Absent:
        return undefined;
      default:
        return this.attachments.take();
    }
  }

  private members(): Record<string, unknown> {
    let members: Record<string, unknown> = {};
    while (this.words[this.at] !== Tag.End) {
      const key = this.value() as string;
      // Assigning this one key, which a file may hold, would set the prototype.
      if (key === '__proto__') members = { ...members, [key]: this.value() };
      else members[key] = this.value();
    }
    this.at++;
    return members;
  }

  private list(): unknown[] {
    const items: unknown[] = [];
    while (this.words[this.at] !== Tag.End) items.push(this.value());
    this.at++;
    return items;
  }

  private points(): Point[] {
    const words = this.words;
    let at = this.at;
    const points: Point[] = new Array(words[at++]);
    for (let i = 0; i < points.length; i++) points[i] = { x: words[at++], y: words[at++] };
    this.at = at;
    return points;
  }

  private view(): object {
    return {
      x: this.word(),
      y: this.word(),
      width: this.word(),
      height: this.word(),
      visible: this.attachments.take(),
    };
  }

  private newName(): string {
    const slot = this.words[this.at++];
    const letters: number[] = new Array(this.words[this.at++]);
    for (let i = 0; i < letters.length; i++) letters[i] = this.words[this.at++];
    this.names[slot] = String.fromCharCode.apply(null, letters);
    return this.names[slot];
  }
}
