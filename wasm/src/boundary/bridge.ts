import createGlue from 'tilewright-glue';
import { type ErrorDetails, TilewrightError } from '../error.js';
import { RowCopier } from './copy-rows.js';
import { Decoder } from './decode.js';
import { Encoder } from './encode.js';
import { Tag } from './tags.js';

/** Calls core with copies of its arguments, and returns a copy of the result or throws. */
export type CoreFunction = <Result>(...values: unknown[]) => Result;

/** The same for 32-bit integers, which cross with no tags, and bytes that core may read. */
export type WordFunction = <Result>(lent: Uint8Array, words: readonly number[]) => Result;

export interface Bridge {
  /** The function that wasm/bindings exposes as `name`. */
  bind(name: string): CoreFunction;
  bindWords(name: string): WordFunction;
}

function bytesOf(array: ArrayBufferView): Uint8Array {
  if (array instanceof Uint8Array) return array;
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

export async function connect(module: object): Promise<Bridge> {
  const glue = await new Promise<Awaited<ReturnType<typeof createGlue>>>((resolve, reject) => {
    // The hook has no way to report failure, so it rejects the outer promise itself.
    createGlue({
      instantiateWasm: (imports, receive) => {
        WebAssembly.instantiate(module as WebAssembly.Module, imports)
          .then(receive)
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  const decoder = new Decoder();
  const rows = new RowCopier();
  let idle: Encoder | undefined = new Encoder();
  let sending = idle;
  const lender = new Encoder();

  const shortTape = glue.shortTapeAddress() >> 2;

  glue.copyIn = (target) => {
    glue.HEAPU8.set(bytesOf(sending.nextAttachment()), target);
  };
  glue.copyRowsIn = (target, start, stride, width, height) => {
    rows.into(glue.HEAPU8).copy(sending.lent, target, start, stride, width, height);
  };
  glue.copyOut = (tag, source, size) => {
    if (tag === Tag.Absent) decoder.reset();
    else decoder.receive(tag, glue.HEAPU8, source, size);
  };

  function resultAt(address: number): unknown {
    decoder.open(glue.HEAP32, address);
    if (decoder.word() === Tag.True) return decoder.value();
    throw new TilewrightError(decoder.value() as ErrorDetails);
  }

  function callWithWords(
    entry: (wordCount: number) => number,
    lent: Uint8Array,
    words: readonly number[],
  ): unknown {
    const heap = glue.HEAP32;
    for (let i = 0; i < words.length; i++) heap[shortTape + i] = words[i];
    sending = lender;
    lender.lent = lent;
    try {
      return resultAt(entry(0));
    } finally {
      lender.reset();
      decoder.reset();
    }
  }

  function call(entry: (wordCount: number) => number, values: unknown[]): unknown {
    // A getter among the arguments may itself call the package, which then needs its own encoder.
    const encoder = idle ?? new Encoder();
    idle = undefined;
    try {
      encoder.encode(values);
      sending = encoder;
      encoder.deliver(glue.HEAP32, shortTape);
      return resultAt(entry(encoder.length));
    } finally {
      encoder.reset();
      decoder.reset();
      idle = encoder;
    }
  }

  return {
    bind(name) {
      const entry = glue[name] as (wordCount: number) => number;
      return <Result>(...values: unknown[]) => call(entry, values) as Result;
    },
    bindWords(name) {
      const entry = glue[name] as (wordCount: number) => number;
      return <Result>(lent: Uint8Array, words: readonly number[]) =>
        callWithWords(entry, lent, words) as Result;
    },
  };
}
