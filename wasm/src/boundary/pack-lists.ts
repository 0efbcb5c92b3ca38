// A level's lists hold thousands of small objects, which core reads many times faster as bare words
// than key by key. wasm/bindings/packed_lists.cpp reads each struct's words in its `fields` order.

import type { LevelLike, Marker, Room, RoomGraph, Route } from '../types/level.js';

export type PackedLists = { words: Int32Array; texts: string[] };

class Packer {
  words: Int32Array = new Int32Array(256);
  length = 0;
  readonly slots = new Map<string, number>();
  /** Whether everything so far had its proper type. */
  isWellTyped = true;

  put(value: unknown): void {
    if (this.length === this.words.length) {
      const larger = new Int32Array(4 * this.length);
      larger.set(this.words);
      this.words = larger;
    }
    if (typeof value === 'number' && (value | 0) === value) this.words[this.length++] = value;
    else this.isWellTyped = false;
  }

  text(value: unknown): void {
    if (typeof value === 'string' && !this.slots.has(value)) this.slots.set(value, this.slots.size);
    this.put(this.slots.get(value as string));
  }

  /** Puts a list's length, and gives its items. */
  open<Item>(list: Item[] | undefined): Item[] {
    const isList = Array.isArray(list);
    this.put(isList ? list.length : undefined);
    return isList ? list : [];
  }

  rooms(rooms: Room[] = []): void {
    for (const room of this.open(rooms)) {
      this.put(room?.x);
      this.put(room?.y);
      this.put(room?.width);
      this.put(room?.height);
    }
  }

  markers(markers: Marker[] = []): void {
    for (const marker of this.open(markers)) {
      this.text(marker?.kind);
      this.put(marker?.x);
      this.put(marker?.y);
      this.put(marker?.id);
    }
  }

  routes(routes: Route[] = []): void {
    for (const route of this.open(routes)) {
      for (const point of this.open(route?.points)) {
        this.put(point?.x);
        this.put(point?.y);
      }
      for (const waypoint of this.open(route?.waypoints)) {
        this.put(waypoint?.x);
        this.put(waypoint?.y);
        this.text(waypoint?.type);
        this.text(waypoint?.tile);
      }
      for (const tile of this.open(route?.tiles)) {
        this.text(tile?.name);
        this.put(tile?.x);
        this.put(tile?.y);
      }
    }
  }

  roomGraph(graph: RoomGraph | undefined): void {
    this.put(graph === undefined ? 0 : 1);
    if (graph === undefined) return;
    for (const link of this.open(graph?.links)) {
      this.put(link?.from);
      this.put(link?.to);
    }
    for (const depth of this.open(graph?.depths)) this.put(depth);
  }
}

/** Nothing if the lists are empty, or if something in them is left for core to default or refuse. */
export function packLists({
  rooms,
  markers,
  routes,
  roomGraph,
}: LevelLike): PackedLists | undefined {
  if (!rooms?.length && !markers?.length && !routes?.length) return undefined;
  const packer = new Packer();
  packer.rooms(rooms);
  packer.markers(markers);
  packer.routes(routes);
  packer.roomGraph(roomGraph);
  if (!packer.isWellTyped) return undefined;
  return { words: packer.words.subarray(0, packer.length), texts: [...packer.slots.keys()] };
}
