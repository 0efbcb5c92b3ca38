import type { Bridge } from '../boundary/bridge.js';

export type CellsApi = object;

export function cellsApi(_bridge: Bridge): CellsApi {
  return {};
}
