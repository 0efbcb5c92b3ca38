// From a line on the pad to a tile in the set.

import type { Point } from 'tilewright';
import { report } from '../state/actions';
import { createStore } from '../state/store';
import { view } from '../state/view';
import { call } from '../worker/client';
import { addTile, updateTile } from './actions';
import { redo, select, steps, undo } from './changes';
import { type Drafts, drafts, type Placed } from './drafts';
import { samePoint } from './pen';
import type { Entry } from './tile-set';

type Stroke = Pick<Drafts, 'line' | 'fault' | 'reshaping'>;

export const padLayout = createStore<{
  columns: number;
  /** The tile that was last drawn stays where it was drawn; any other is centred. */
  placed?: { id: string; at: Point };
  /** The unfinished line that Undo took away. */
  undone?: Stroke;
}>({ columns: 12 });

const noStroke: Stroke = { line: undefined, fault: undefined, reshaping: undefined };

export function shifted(points: Point[], by: Point, sign = 1): Point[] {
  return points.map(({ x, y }) => ({ x: x + sign * by.x, y: y + sign * by.y }));
}

export function cornersOf(points: Point[]): [Point, Point] {
  const corner = (pick: typeof Math.min) =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return [corner(Math.min), corner(Math.max)];
}

export function focusPad(): void {
  document.querySelector<HTMLElement>('.pad')?.focus();
}

export function startDrawing(): void {
  drafts.set({ tab: 'draw' });
  select(undefined);
  view.set({ mode: 'editor' });
  focusPad();
}

/** Clears the pad of its unfinished line, which Redo brings back. */
export function setLineAside(): void {
  const { line, fault, reshaping } = drafts.get();
  padLayout.set({ undone: { line, fault, reshaping } });
  drafts.set(noStroke);
}

/** What the pen takes hold of at `cell`: an unfinished line, the tile to reshape, or nothing. */
export function strokeFrom(cell: Point, shape?: Placed): Drafts & { line: Point[] } {
  const { line, tab, reshaping } = drafts.get();
  const held = tab === 'reshape' ? (reshaping ?? shape) : undefined;
  const old = line ?? (held ? shifted(held.entry.tile.path, held.at) : []);
  const stroke = { tab: held ? tab : 'draw', fault: undefined, reshaping: held };
  if (samePoint(old.at(-1), cell)) return { ...stroke, line: old };
  if (!held) return { ...stroke, line: [cell] };
  if (samePoint(old[0], cell)) return { ...stroke, line: [...old].reverse() };
  const cut = old.findIndex((point) => samePoint(point, cell));
  return { ...stroke, line: cut < 0 ? [cell] : old.slice(0, cut + 1) };
}

async function tileFrom(line: Point[], reshaping?: Placed): Promise<Entry> {
  if (!reshaping) return addTile(await call('tileFromStroke', line, 'my-tile-1'));
  const { entry, at } = reshaping;
  return updateTile(entry, await call('redrawTile', entry.tile, shifted(line, at, -1)));
}

async function finish(line: Point[], reshaping?: Placed): Promise<void> {
  const fault = await call('checkStroke', line);
  const entry = fault ? undefined : await tileFrom(line, reshaping);
  if (entry) {
    const [at] = shifted([cornersOf(line)[0]], cornersOf(entry.tile.path)[0], -1);
    padLayout.set({ placed: { id: entry.id, at }, undone: undefined });
  }
  // The next stroke may have begun while the worker was answering.
  if (drafts.get().line === line) drafts.set(fault ? { fault } : noStroke);
}

let finishing: Point[] | undefined;

/** Makes a tile of the line, or shows the rule that it breaks. */
export function finishLine(): void {
  const { line, reshaping } = drafts.get();
  if (!line || line === finishing) return;
  finishing = line;
  finish(line, reshaping)
    .catch(report)
    .finally(() => {
      if (finishing === line) finishing = undefined;
    });
}

/** Lets a new stroke begin afresh while the last is still on its way to being a tile. */
export function releaseFinishedLine(): void {
  if (finishing && drafts.get().line === finishing) drafts.set(noStroke);
}

export function acceptRepair(): void {
  const { fault } = drafts.get();
  if (!fault) return;
  drafts.set({ line: fault.repair, fault: undefined });
  finishLine();
}

/** An unfinished line is the latest thing done, so it goes first. */
export function undoLatest(): void {
  (drafts.get().line ? setLineAside : undo)();
}

export function redoLatest(): void {
  const { undone } = padLayout.get();
  if (undone && steps.get().undone.length === 0) {
    padLayout.set({ undone: undefined });
    drafts.set(undone);
  } else {
    redo();
  }
}
