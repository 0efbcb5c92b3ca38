// Every change to the set comes through here, to be saved, shown on the map and made undoable.

import { createStore } from '../state/store';
import { view } from '../state/view';
import { autosave, newId, type Saved, save } from './autosave';
import { contentOf, type Entry, inFileOrder, inPresentOrder, putInUse, tileSet } from './tile-set';

/** The entries that one action changed. One that it added or deleted is missing from a side. */
type Step = { before: Entry[]; after: Entry[]; run?: string };

const mostSteps = 200;
const binSize = 30;

export const steps = createStore({ done: [] as Step[], undone: [] as Step[] });

/** `wanted`, or else that with the first number that no tile has. */
export function freeName(wanted: string, entries: Entry[]): string {
  const taken = new Set(entries.map(({ name }) => name));
  const stem = wanted.replace(/-\d+$/, '');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return name;
}

export function sameTile(a: Saved, b: Saved): boolean {
  return a.name === b.name && (a.tile === b.tile || contentOf(a.tile) === contentOf(b.tile));
}

export function select(entry: Entry | undefined): void {
  tileSet.set({ chosen: entry?.id });
  view.set({ tile: entry?.name });
}

/** Deleted tiles go to the bin, from which only the oldest ever drop out. */
function saveEntries(before: Entry[], after: Entry[]): void {
  const { saved } = autosave.get();
  const wasOn = new Map(before.map(({ id, on }) => [id, on]));
  const records = new Map<string, Saved | undefined>();
  for (const entry of after.filter(({ kind }) => kind === 'own')) {
    const { id, name, tile, on } = entry;
    const old = saved.get(id);
    const switched = wasOn.get(id) !== on;
    if (switched || !old || !sameTile(old, entry)) {
      records.set(id, { name, tile, off: switched ? !on : old?.off });
    }
  }
  const kept = new Set(after.map(({ id }) => id));
  for (const { id, kind, name, tile } of before) {
    if (kind === 'own' && !kept.has(id)) records.set(id, { name, tile, deleted: Date.now() });
  }
  const expired = binOf(new Map([...saved, ...records] as [string, Saved][])).slice(binSize);
  for (const [id] of expired) records.set(id, undefined);
  save(records);
}

/** Newest first. */
export function binOf(saved: Map<string, Saved>): [string, Saved][] {
  return [...saved]
    .filter(([, { deleted }]) => deleted)
    .sort(([, a], [, b]) => Number(b.deleted) - Number(a.deleted));
}

export function emptyBin(): void {
  save(new Map(binOf(autosave.get().saved).map(([id]) => [id, undefined])));
}

/**
 * The set with a link's tiles made the visitor's own, so that no change can drop one. A tile whose
 * name is taken gets a new one. `moved` leads from the ids that they had to the entries.
 */
function withLinkedKept(): { entries: Entry[]; moved: Map<string, Entry> } {
  const listed = tileSet.get().entries;
  const entries = listed.filter(({ kind }) => kind !== 'linked');
  const moved = new Map<string, Entry>();
  for (const linked of listed.filter(({ kind }) => kind === 'linked')) {
    const rivals = entries.filter(({ kind, on }) => kind === 'own' || on);
    const own: Entry = { ...linked, id: newId(), kind: 'own', name: freeName(linked.name, rivals) };
    entries.push(own);
    moved.set(linked.id, own);
  }
  return { entries, moved };
}

function commit(entries: Entry[], order = inFileOrder): void {
  saveEntries(tileSet.get().entries, entries);
  putInUse(entries, order);
}

/** `find` gives an entry as it is now, which may not be as its holder last saw it. */
export type Edit = (entries: Entry[], find: (entry: Entry) => Entry | undefined) => Entry[];

/** Changes that follow each other with the same `run`, such as typing, are undone as one. */
export function change(edit: Edit, run?: string): void {
  const { entries, moved } = withLinkedKept();
  const selected = moved.get(tileSet.get().chosen ?? '');
  if (selected) select(selected);
  const edited = edit(entries, ({ id }) => moved.get(id) ?? entries.find((each) => each.id === id));
  commit(edited, edited === entries ? inPresentOrder : inFileOrder);

  const step: Step = {
    before: entries.filter((entry) => !edited.includes(entry)),
    after: edited.filter((entry) => !entries.includes(entry)),
    run,
  };
  if (step.before.length + step.after.length === 0) return;
  const done = steps.get().done.slice(-mostSteps);
  const last = done.at(-1);
  if (run && last?.run === run && step.before.length === 1) {
    const others = last.after.filter(({ id }) => id !== step.before[0].id);
    done[done.length - 1] = { ...last, after: [...others, ...step.after] };
  } else {
    done.push(step);
  }
  steps.set({ done, undone: [] });
}

/** Puts `to` in place of `from`. A tile that another tab has edited since is kept beside it. */
function replay(from: Entry[], to: Entry[]): void {
  const touched = new Set([...from, ...to].map(({ id }) => id));
  const { entries: present } = withLinkedKept();
  const requires = to.some(({ required }) => required);
  const entries = present
    .filter(({ id }) => !touched.has(id))
    .map((entry) => (requires ? { ...entry, required: false } : entry));
  const place = (entry: Entry) => {
    const rivals = entries.filter(({ kind }) => kind === 'own');
    entries.push(entry.kind === 'own' ? { ...entry, name: freeName(entry.name, rivals) } : entry);
  };
  to.forEach(place);
  const restored = entries.filter(({ id }) => touched.has(id));
  for (const entry of present.filter(({ id, kind }) => touched.has(id) && kind === 'own')) {
    const known = [...from, ...to].some((each) => each.id === entry.id && sameTile(each, entry));
    if (!known) place({ ...entry, id: newId(), required: false });
  }
  commit(entries);
  select(restored.find(({ required }) => required) ?? restored.at(-1));
}

export function undo(): void {
  const { done, undone } = steps.get();
  const step = done.at(-1);
  if (!step) return;
  replay(step.after, step.before);
  steps.set({ done: done.slice(0, -1), undone: [...undone, { ...step, run: undefined }] });
}

export function redo(): void {
  const { done, undone } = steps.get();
  const step = undone.at(-1);
  if (!step) return;
  replay(step.before, step.after);
  steps.set({ done: [...done, step], undone: undone.slice(0, -1) });
}
