// Keeps the address bar and the level on screen in step, in both directions.

import { readLink, writeLink } from './link';
import { openRecipe, regenerate } from './regenerate';
import { shown } from './shown';
import { createStore } from './store';
import { notify } from './view';

/** Safari refuses a page that rewrites its address more than about three times a second. */
const pauseMs = 350;
/** Compressing a link and telling the browser can wait until the picture is on the display. */
const leastPauseMs = 30;

/** `linked` is false while the address lags behind the level. */
export const address = createStore({ linked: true });

/** The visit began with a level in the address, before the page wrote its own there. */
export const openedFromLink = location.hash.length > 1;

let pause: number | undefined;
let writtenAt = -pauseMs;
let writing = Promise.resolve(true);
let wantsEntry = false;
/** Counts visits through Back, Forward or a pasted link, each of which outdates any pending write. */
let visits = 0;

/** Writes the level on screen to the address now. False if it is too large for a link. */
export function writeAddress(asNewEntry = false): Promise<boolean> {
  clearTimeout(pause);
  pause = undefined;
  writtenAt = performance.now();
  const { scene, state } = shown.get();
  const visit = visits;
  writing = writing.then(async () => {
    const hash = scene?.level.recipe && (await writeLink(scene.level.recipe, state));
    const target = hash ?? location.pathname + location.search;
    if (scene && visit === visits && hash !== location.hash) {
      history[asNewEntry ? 'pushState' : 'replaceState'](null, '', target);
    }
    address.set({ linked: scene === shown.get().scene });
    return hash !== undefined;
  });
  return writing;
}

/** Makes the next level a new history entry, so that Back returns to this one. */
export function startEntry(): void {
  if (pause !== undefined) writeAddress();
  wantsEntry = true;
}

async function readAddress(hash: string): Promise<void> {
  const visit = ++visits;
  clearTimeout(pause);
  pause = undefined;
  wantsEntry = false;
  if (hash.length <= 1) return regenerate();
  address.set({ linked: false });
  try {
    const { recipe, chosen } = await readLink(hash);
    if (visit === visits) openRecipe(recipe, chosen);
  } catch (error) {
    notify((error as Error).message, { lasting: true });
    regenerate();
  }
}

export function followAddress(): void {
  shown.subscribe(({ scene, busy }, before) => {
    const isNew = scene !== before.scene;
    if (isNew) address.set({ linked: false });
    if (isNew && wantsEntry) {
      wantsEntry = false;
      writeAddress(true);
    } else if (isNew || (before.busy && !busy && !address.get().linked)) {
      const wait = Math.max(writtenAt + pauseMs - performance.now(), leastPauseMs);
      pause ??= setTimeout(writeAddress, wait);
    }
  });
  // The event comes late, and a pending write may have replaced the address by then.
  addEventListener('hashchange', ({ newURL }) => readAddress(new URL(newURL).hash));
  readAddress(location.hash);
}
