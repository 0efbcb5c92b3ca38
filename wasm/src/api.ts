import { type AmazeingApi, amazeingApi } from './api/amazeing.js';
import { type CellsApi, cellsApi } from './api/cells.js';
import { type FlockApi, flockApi } from './api/flock.js';
import { type FormatApi, formatApi } from './api/formats.js';
import { type GameApi, gameApi } from './api/game.js';
import { type GeneratorApi, generatorApi } from './api/generators.js';
import { type PathApi, pathApi } from './api/path.js';
import { type SearchApi, searchApi } from './api/search.js';
import { type SightApi, sightApi } from './api/sight.js';
import { type TileApi, tileApi } from './api/tiles.js';
import type { Bridge } from './boundary/bridge.js';

/** What `load` gives. Every call is synchronous, changes no argument and leaves nothing to free. */
export type Tilewright = GeneratorApi &
  CellsApi &
  AmazeingApi &
  PathApi &
  TileApi &
  SearchApi &
  SightApi &
  FlockApi &
  GameApi &
  FormatApi;

export function createApi(bridge: Bridge): Tilewright {
  return {
    ...generatorApi(bridge),
    ...cellsApi(bridge),
    ...amazeingApi(bridge),
    ...pathApi(bridge),
    ...tileApi(bridge),
    ...searchApi(bridge),
    ...sightApi(bridge),
    ...flockApi(bridge),
    ...gameApi(bridge),
    ...formatApi(bridge),
  };
}
