import { createApi, type Tilewright } from './api.js';
import { connect } from './boundary/bridge.js';
import { TilewrightError } from './error.js';

/** Where `tilewright.wasm` is, its bytes, or the compiled `WebAssembly.Module`. */
export type WasmSource = string | { href: string } | ArrayBuffer | ArrayBufferView | object;

export type CompileFrom = (address: string) => Promise<WebAssembly.Module>;

export async function compileFetched(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export async function loadFrom(source: WasmSource, compileFrom: CompileFrom): Promise<Tilewright> {
  const address = typeof source === 'string' || source instanceof URL ? String(source) : undefined;
  try {
    if (source instanceof WebAssembly.Module) return createApi(await connect(source));
    const compiling =
      address === undefined ? WebAssembly.compile(source as BufferSource) : compileFrom(address);
    return createApi(await connect(await compiling));
  } catch (cause) {
    const message = `Could not load tilewright.wasm from ${address ?? 'the given bytes'}: ${(cause as Error).message}`;
    throw new TilewrightError({ code: 'invalid-input', message, fixes: [] }, { cause });
  }
}
