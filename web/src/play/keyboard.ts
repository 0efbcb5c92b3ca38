import { useEffect, useMemo } from 'preact/hooks';
import type { Action } from 'tilewright';

const actions: Record<string, Action> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
  w: 'up',
  d: 'right',
  s: 'down',
  a: 'left',
  ' ': 'wait',
  '.': 'wait',
  f: 'freeze',
};
/** A key repeats once it has been down this long, so that a tap is one step. */
const holdMs = 200;

/** Calls `onPress` for each press of a game key. The result gives the action being held down. */
export function useKeyboard(onPress: (action: Action) => void): () => Action | undefined {
  const held = useMemo(() => new Map<Action, number>(), []);
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const action = actions[event.key.toLowerCase()];
      const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
      if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (event.repeat) return;
      if (action !== 'freeze') held.set(action, event.timeStamp);
      onPress(action);
    }
    const listening = new AbortController();
    addEventListener('keydown', press, listening);
    addEventListener('keyup', ({ key }) => held.delete(actions[key.toLowerCase()]), listening);
    addEventListener('blur', () => held.clear(), listening);
    return () => listening.abort();
  }, [onPress]);
  return () => [...held].filter(([, since]) => performance.now() - since > holdMs).at(-1)?.[0];
}
