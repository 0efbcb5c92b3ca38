import type { Bridge } from '../boundary/bridge.js';

export type AmazeingApi = object;

export function amazeingApi(_bridge: Bridge): AmazeingApi {
  return {};
}
