import type { Bridge } from '../boundary/bridge.js';

export type SearchApi = object;

export function searchApi(_bridge: Bridge): SearchApi {
  return {};
}
