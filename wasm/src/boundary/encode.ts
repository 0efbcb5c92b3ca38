import { TilewrightError } from '../error.js';
import { Attachments } from './attachments.js';
import { Lent, WholeGrid, WholePoint } from './shortcuts.js';
import { double, doubleWords, Tag } from './tags.js';

const maxDepth = 32;
const maxWords = 2 ** 26;
const maxAttachmentBytes = 2 ** 28;
const longestInlineText = 32;
/** A list of this many numbers crosses as a typed array, in a tenth of the time and memory. */
const longList = 2 ** 16;
/** The size of `shortTape` in wasm/bindings/arguments.cpp. */
const usualWords = 1024;
const utf8 = new TextEncoder();

function pastLimit(what: string): TilewrightError {
  return new TilewrightError({ code: 'limit', message: `The arguments ${what}.`, fixes: [] });
}

function packNumbers(items: unknown[]): Uint8Array | Float64Array | undefined {
  if (items.length > maxWords) throw pastLimit('are past the limit of 256 MiB');
  let areBytes = true;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item !== 'number') return undefined;
    areBytes &&= (item & 0xff) === item;
  }
  return new (areBytes ? Uint8Array : Float64Array)(items as number[]);
}

const nothingLent = new Uint8Array(0);

/** Writes arguments as a tape. It checks nothing but their size: core judges what they mean. */
export class Encoder {
  private words: Int32Array = new Int32Array(usualWords);
  length = 0;
  private readonly attachments = new Attachments<ArrayBufferView>();
  lent: Uint8Array = nothingLent;

  encode(values: readonly unknown[]): void {
    for (const value of values) this.value(value, 0);
    this.put(Tag.End);
  }

  /** Puts a short tape where core looks for it, and a long one first among the attachments. */
  deliver(heap: Int32Array, shortTape: number): void {
    const { words, length } = this;
    if (length > usualWords) this.attachments.putFirst(words.subarray(0, length));
    else for (let i = 0; i < length; i++) heap[shortTape + i] = words[i];
  }

  nextAttachment(): ArrayBufferView {
    return this.attachments.take();
  }

  /** Lets go of the caller's arrays and of a large tape. */
  reset(): void {
    this.length = 0;
    this.lent = nothingLent;
    this.attachments.clear();
    if (this.words.length > usualWords) this.words = new Int32Array(usualWords);
  }

  private put(word: number): void {
    if (this.length === this.words.length) this.grow();
    this.words[this.length++] = word;
  }

  private grow(): void {
    if (this.length >= maxWords) throw pastLimit('are past the limit of 256 MiB');
    const larger = new Int32Array(this.length * 2);
    larger.set(this.words);
    this.words = larger;
  }

  private value(value: unknown, depth: number): void {
    if (typeof value === 'number') this.number(value);
    else if (typeof value === 'string') this.text(value);
    else if (value === null) this.put(Tag.Null);
    else if (typeof value === 'object') this.container(value, depth + 1);
    else if (value === undefined) this.put(Tag.Absent);
    else if (typeof value === 'boolean') this.put(value ? Tag.True : Tag.False);
    else if (typeof value === 'bigint') this.text(String(value));
    else this.put(Tag.Foreign);
  }

  private number(value: number): void {
    if (Object.is(value | 0, value)) {
      this.put(Tag.Int);
      this.put(value);
    } else {
      double[0] = value;
      this.put(Tag.Double);
      this.put(doubleWords[0]);
      this.put(doubleWords[1]);
    }
  }

  private text(value: string): void {
    if (value.length <= longestInlineText) {
      const start = this.length;
      let allBits = 0;
      this.put(Tag.Ascii);
      this.put(value.length);
      for (let i = 0; i < value.length; i++) {
        const letter = value.charCodeAt(i);
        allBits |= letter;
        this.put(letter);
      }
      if (allBits < 0x80) return;
      this.length = start;
    }
    this.attach(Tag.Text, utf8.encode(value));
  }

  private attach(header: Tag | number, array: ArrayBufferView & ArrayLike<number>): void {
    if (array.byteLength > maxAttachmentBytes) throw pastLimit('are past the limit of 256 MiB');
    this.attachments.put(array);
    this.put(header);
    this.put(array.length);
  }

  private container(value: object, depth: number): void {
    if (depth > maxDepth) throw pastLimit(`are nested more than ${maxDepth} deep, or hold a cycle`);
    if (value instanceof WholePoint) {
      this.put(Tag.Point);
      this.put(value.x);
      this.put(value.y);
    } else if (value instanceof WholeGrid && this.length === 0) {
      this.put(Tag.Grid);
      this.put(value.width);
      this.attach(value.height, value.cells);
      this.put(Tag.Absent);
    } else if (Array.isArray(value)) {
      this.list(value, depth);
    } else if (value instanceof Uint8Array) {
      this.attach(Tag.Bytes, value);
    } else if (Object.getPrototypeOf(value) === Object.prototype) {
      this.members(value, depth);
    } else if (value instanceof Float32Array) {
      this.attach(Tag.Floats, value);
    } else if (value instanceof Lent) {
      this.lent = value.bytes;
      this.number(value.bytes.length);
    } else {
      this.builtIn(value, depth);
    }
  }

  private list(items: unknown[], depth: number): void {
    const numbers = items.length >= longList && packNumbers(items);
    if (numbers) {
      this.attach(numbers instanceof Uint8Array ? Tag.Bytes : Tag.Doubles, numbers);
      return;
    }
    this.put(Tag.List);
    for (const item of items) this.value(item, depth);
    this.put(Tag.End);
  }

  private members(value: object, depth: number): void {
    this.put(Tag.Object);
    for (const key in value) {
      const member = (value as Record<string, unknown>)[key];
      if (member === undefined) continue;
      this.text(key);
      this.value(member, depth);
    }
    this.put(Tag.End);
  }

  /** Goes by the tag, as an array from a test runner's or a frame's realm fails `instanceof`. */
  private builtIn(value: object, depth: number): void {
    const array = value as Uint8Array;
    switch (Object.prototype.toString.call(value).slice('[object '.length, -1)) {
      case 'Object':
        this.members(value, depth);
        break;
      case 'Uint8Array':
      case 'Uint8ClampedArray':
        this.attach(Tag.Bytes, array);
        break;
      case 'Int32Array':
        this.attach(Tag.Ints, array);
        break;
      case 'Int8Array':
      case 'Int16Array':
      case 'Uint16Array':
        this.attach(Tag.Ints, new Int32Array(array));
        break;
      case 'Float32Array':
        this.attach(Tag.Floats, array);
        break;
      case 'Float64Array':
        this.attach(Tag.Doubles, array);
        break;
      case 'Uint32Array':
        this.attach(Tag.Doubles, new Float64Array(array));
        break;
      default:
        this.put(Tag.Foreign);
    }
  }
}
