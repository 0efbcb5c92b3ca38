import { readFile } from 'node:fs/promises';
import type { Tilewright } from './api.js';
import { type Bytes, fetchBytes, loadFrom, type WasmSource } from './load.js';

export * from './public.js';

function readBytes(address: string): Promise<Bytes> {
  if (/^(https?|data):/.test(address)) return fetchBytes(address);
  return readFile(address.startsWith('file:') ? new URL(address) : address);
}

/** Starts the library, by default from the `tilewright.wasm` beside this file. */
export function load(source?: WasmSource): Promise<Tilewright> {
  return loadFrom(source ?? new URL('./tilewright.wasm', import.meta.url), readBytes);
}
