import { createApi, type Tilewright } from './api.js';
import { connect } from './boundary/bridge.js';
import { TilewrightError } from './error.js';

/**
 * Where `tilewright.wasm` is, as text or a `URL`; its bytes; or the compiled `WebAssembly.Module`.
 * The last is typed as `object`, so that these types need neither the DOM's nor Node's.
 */
export type WasmSource = string | Bytes | object;

export type Bytes = ArrayBuffer | ArrayBufferView;

/** The host's way to get a file's bytes. */
export type ReadBytes = (address: string) => Promise<Bytes>;

export async function fetchBytes(address: string): Promise<Bytes> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // A single-page app's server answers a missing file with the app, and calls that a success.
  if (response.headers.get('content-type')?.startsWith('text/html')) {
    throw new Error('the server answered with a web page, so the file is probably not there');
  }
  return response.arrayBuffer();
}

export async function loadFrom(source: WasmSource, readBytes: ReadBytes): Promise<Tilewright> {
  const address = typeof source === 'string' || source instanceof URL ? String(source) : undefined;
  try {
    if (source instanceof WebAssembly.Module) return createApi(await connect(source));
    const bytes = address === undefined ? source : await readBytes(address);
    return createApi(await connect(await WebAssembly.compile(bytes as BufferSource)));
  } catch (cause) {
    // A data: address holds the whole file.
    const place = address?.replace(/^data:.*/s, 'a data: URL') ?? 'what was given';
    const message =
      `Could not load tilewright.wasm from ${place}: ${(cause as Error).message}. ` +
      "load() takes that file's URL, its bytes or its compiled module.";
    throw new TilewrightError({ code: 'invalid-input', message, fixes: [] }, { cause });
  }
}
