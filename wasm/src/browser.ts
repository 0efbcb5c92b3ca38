import type { Tilewright } from './api.js';
import { fetchBytes, loadFrom, type WasmSource } from './load.js';

export * from './public.js';

/** Starts the library, by default from the `tilewright.wasm` beside this file. */
export function load(source?: WasmSource): Promise<Tilewright> {
  return loadFrom(source ?? new URL('./tilewright.wasm', import.meta.url), fetchBytes);
}
