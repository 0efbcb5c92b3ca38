import { readFile } from 'node:fs/promises';
import type { Tilewright } from './api.js';
import { compileFetched, loadFrom, type WasmSource } from './load.js';

export * from './public.js';

async function compileFrom(address: string): Promise<WebAssembly.Module> {
  if (/^(https?|data):/.test(address)) return compileFetched(address);
  return WebAssembly.compile(
    await readFile(address.startsWith('file:') ? new URL(address) : address),
  );
}

/** Starts the library, by default from the `tilewright.wasm` beside this file. */
export function load(source?: WasmSource): Promise<Tilewright> {
  return loadFrom(source ?? new URL('./tilewright.wasm', import.meta.url), compileFrom);
}
