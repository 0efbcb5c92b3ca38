import type { Bridge } from '../boundary/bridge.js';

export type PathApi = object;

export function pathApi(_bridge: Bridge): PathApi {
  return {};
}
