import type { Bridge } from '../boundary/bridge.js';

export type FlockApi = object;

export function flockApi(_bridge: Bridge): FlockApi {
  return {};
}
