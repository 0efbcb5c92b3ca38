import type { Action } from 'tilewright';

export type Key = Action | 'again' | 'quit' | 'interrupt' | 'suspend';

const letters: Record<string, Key> = {
  w: 'up',
  d: 'right',
  s: 'down',
  a: 'left',
  ' ': 'wait',
  '.': 'wait',
  f: 'freeze',
  r: 'again',
  q: 'quit',
};
const named: Record<string, Key> = {
  up: 'up',
  right: 'right',
  down: 'down',
  left: 'left',
  escape: 'quit',
};
const withControl: Record<string, Key> = { c: 'interrupt', d: 'quit', z: 'suspend' };

/** What readline reports of a key. */
export type Keypress = { name?: string; ctrl?: boolean; sequence?: string };

export function keyOf({ name = '', ctrl, sequence = '' }: Keypress): Key | undefined {
  return ctrl ? withControl[name] : (named[name] ?? letters[sequence.toLowerCase()]);
}
