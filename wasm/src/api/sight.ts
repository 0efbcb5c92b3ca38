import type { Bridge } from '../boundary/bridge.js';

export type SightApi = object;

export function sightApi(_bridge: Bridge): SightApi {
  return {};
}
