import type { Bridge } from '../boundary/bridge.js';

export type GameApi = object;

export function gameApi(_bridge: Bridge): GameApi {
  return {};
}
