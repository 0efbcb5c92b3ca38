import type { Bridge } from '../boundary/bridge.js';

export type FormatApi = object;

export function formatApi(_bridge: Bridge): FormatApi {
  return {};
}
