import createGlue from 'tilewright-glue';
import { type ErrorDetails, TilewrightError } from '../error.js';
import { Decoder } from './decode.js';
import { Encoder } from './encode.js';
import { Tag } from './tags.js';

/** Calls core with copies of its arguments, and returns a copy of the result or throws. */
export type CoreFunction = <Result>(...values: unknown[]) => Result;

export interface Bridge {
  /** The function that wasm/bindings exposes as `name`. */
  bind(name: string): CoreFunction;
}

/** Up to this, copying byte by byte is quicker than making a view. */
const longestLoopedRow = 48;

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
  let idle: Encoder | undefined = new Encoder();
  let sending = idle;

  const shortTape = glue.shortTapeAddress() >> 2;

  glue.copyIn = (target) => {
    glue.HEAPU8.set(bytesOf(sending.nextAttachment()), target);
  };
  glue.copyRowsIn = (target, start, stride, width, height) => {
    const { lent } = sending;
    const heap = glue.HEAPU8;
    for (let row = 0; row < height; row++, start += stride, target += width) {
      if (width > longestLoopedRow) heap.set(lent.subarray(start, start + width), target);
      else for (let i = 0; i < width; i++) heap[target + i] = lent[start + i];
    }
  };
  glue.copyOut = (tag, source, size) => {
    if (tag === Tag.Absent) decoder.reset();
    else decoder.receive(tag, glue.HEAPU8, source, size);
  };

  function call(entry: (wordCount: number) => number, values: unknown[]): unknown {
    // A getter among the arguments may itself call the package, which then needs its own encoder.
    const encoder = idle ?? new Encoder();
    idle = undefined;
    try {
      encoder.encode(values);
      sending = encoder;
      encoder.deliver(glue.HEAP32, shortTape);
      const address = entry(encoder.length);
      decoder.open(glue.HEAP32, address);
      if (decoder.value()) return decoder.value();
      throw new TilewrightError(decoder.value() as ErrorDetails);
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
  };
}
