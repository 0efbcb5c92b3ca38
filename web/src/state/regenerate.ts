// Keeps the scene up with the state. One job runs at a time and the newest request goes next.

import type { Recipe } from 'tilewright';
import { graceMs } from '../worker/answer';
import { call, foreground } from '../worker/client';
import type { Problem } from '../worker/problem';
import { requestOf, stateOf } from './request';
import type { Scene } from './scene';
import { shown } from './shown';
import { type State, state } from './state';
import { notify } from './view';

/** `recipe` comes from a link or a file. Its state is adopted only once it has made a level. */
type Wish = { state: State; recipe?: Recipe };

let next: Wish | undefined;
let running: Promise<Scene> | undefined;
let failed: Wish | undefined;
let working = false;
let overtaking: number | undefined;

function same(a: State, b: State, keys: (keyof State)[]): boolean {
  return keys.every((key) => a[key] === b[key]);
}

async function sceneFor(asked: State): Promise<Scene> {
  const { scene, state: made } = shown.get();
  const extras = { solution: asked.solution, heat: asked.heat };
  if (scene && same(asked, made, ['generator', 'options', 'source', 'passes'])) {
    if (same(asked, made, ['solution', 'heat'])) return scene;
    running = call('sceneOf', scene.level, extras);
  } else {
    running = call('sceneFrom', requestOf(asked), extras);
  }
  return running;
}

/** The chosen options are tried first; if defaults have changed since, the whole recipe decides. */
async function follow(chosen: State, recipe: Recipe): Promise<[State, Scene]> {
  const scene = await sceneFor(chosen).catch((problem: Problem) => {
    if (problem.code === 'cancelled') throw problem;
  });
  if (scene && scene.fingerprint === recipe.fingerprint) return [chosen, scene];
  running = call('sceneFrom', recipe, { solution: chosen.solution, heat: chosen.heat });
  const exact = await running;
  if (recipe.fingerprint && exact.fingerprint !== recipe.fingerprint) {
    notify('This level differs from the one that was saved.', { lasting: true });
  }
  return [{ ...chosen, ...stateOf(exact.level.recipe as Recipe) }, exact];
}

async function grant(wish: Wish): Promise<void> {
  if (!shown.get().description) shown.set({ description: await call('describe') });
  const [made, scene] = wish.recipe
    ? await follow(wish.state, wish.recipe)
    : [wish.state, await sceneFor(wish.state)];
  if (wish.recipe && next) return;
  shown.set({ scene, state: made, problem: undefined });
  if (wish.recipe) state.set(made);
}

function refuse(wish: Wish, problem: Problem): void {
  if (next) return;
  if (wish.recipe && problem.code !== 'fault') {
    notify(`That level could not be opened. ${problem.message}`, { lasting: true });
    next = { state: state.get() };
  } else {
    failed = wish;
    shown.set({ problem });
  }
}

async function ask(wish: Wish): Promise<void> {
  next = wish;
  if (working) {
    overtaking ??= setTimeout(() => running && foreground.cancel(running), graceMs);
    return;
  }
  working = true;
  failed = undefined;
  shown.set({ busy: true });
  while (next) {
    const current: Wish = next;
    next = undefined;
    await grant(current).catch((problem: Problem) => refuse(current, problem));
    clearTimeout(overtaking);
    overtaking = running = undefined;
  }
  working = false;
  shown.set({ busy: false });
}

export function regenerate(): void {
  ask({ state: state.get() });
}

/** Shows a saved level. `chosen` is the state that made it, where that is known. */
export function openRecipe(recipe: Recipe, chosen: Partial<State> = {}): void {
  ask({ state: { ...state.get(), ...stateOf(recipe), ...chosen }, recipe });
}

/** After a fault, asks again for what it interrupted. */
export function retry(): void {
  ask(failed ?? { state: state.get() });
}

/** Gives up the latest request, and puts the controls back to the level on screen. */
export function goBack(): void {
  const unwanted = running;
  state.set(shown.get().state);
  regenerate();
  if (unwanted) foreground.cancel(unwanted);
}
