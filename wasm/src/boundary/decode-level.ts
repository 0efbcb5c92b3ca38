// Reads what wasm/bindings/level_tape.cpp writes. Each list has a loop of its own, since a shared
// one that took a callback would not be inlined.

import type { ImportedLevel, Marker, Room, RoomGraph, Route } from '../types/level.js';

export interface Tape {
  word(): number;
  value<T>(): T;
}

function rooms(tape: Tape): Room[] {
  const items: Room[] = new Array(tape.word());
  for (let i = 0; i < items.length; i++) {
    items[i] = { x: tape.word(), y: tape.word(), width: tape.word(), height: tape.word() };
  }
  return items;
}

function markers(tape: Tape): Marker[] {
  const items: Marker[] = new Array(tape.word());
  for (let i = 0; i < items.length; i++) {
    const kind = tape.value<string | undefined>() ?? items[i - 1].kind;
    items[i] = { kind, x: tape.word(), y: tape.word(), id: tape.word() };
  }
  return items;
}

function route(tape: Tape): Route {
  const points: Route['points'] = tape.value();
  const waypoints: Route['waypoints'] = new Array(tape.word());
  for (let i = 0; i < waypoints.length; i++) {
    waypoints[i] = {
      x: tape.word(),
      y: tape.word(),
      type: tape.value(),
      tile: tape.value<string | undefined>() ?? waypoints[i - 1].tile,
    };
  }
  const tiles: Route['tiles'] = new Array(tape.word());
  for (let i = 0; i < tiles.length; i++)
    tiles[i] = { name: tape.value(), x: tape.word(), y: tape.word() };
  return { points, waypoints, tiles };
}

function routes(tape: Tape): Route[] {
  const items: Route[] = new Array(tape.word());
  for (let i = 0; i < items.length; i++) items[i] = route(tape);
  return items;
}

function roomGraph(tape: Tape): RoomGraph {
  const links: RoomGraph['links'] = new Array(tape.word());
  for (let i = 0; i < links.length; i++) links[i] = { from: tape.word(), to: tape.word() };
  const depths: number[] = new Array(tape.word());
  for (let i = 0; i < depths.length; i++) depths[i] = tape.word();
  return { links, depths };
}

export function decodeRecipe(tape: Tape): object {
  return {
    version: tape.value(),
    generator: tape.value(),
    options: tape.value(),
    passes: tape.value(),
    fingerprint: tape.value(),
  };
}

export function decodeLevel(tape: Tape): ImportedLevel {
  const level: ImportedLevel = {
    width: tape.word(),
    height: tape.word(),
    cells: tape.value(),
    start: tape.value(),
    exit: tape.value(),
    rooms: rooms(tape),
    markers: markers(tape),
    routes: routes(tape),
    stats: tape.value(),
    recipe: tape.value(),
  };
  if (!level.start) delete level.start;
  if (!level.exit) delete level.exit;
  if (!level.recipe) delete level.recipe;
  if (tape.word()) level.roomGraph = roomGraph(tape);
  const crossings: ImportedLevel['crossings'] = tape.value();
  if (crossings) level.crossings = crossings;
  const art: ImportedLevel['art'] = tape.value();
  if (art) level.art = art;
  return level;
}
