import type { Bridge } from '../boundary/bridge.js';

export type TileApi = object;

export function tileApi(_bridge: Bridge): TileApi {
  return {};
}
