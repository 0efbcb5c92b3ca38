// A key presses the button that declares it, so the two cannot drift apart.

import { view } from './state/view';

export function shortcutButtons(): HTMLButtonElement[] {
  return [...document.querySelectorAll<HTMLButtonElement>('button[aria-keyshortcuts]')];
}

function isTyping(target: EventTarget | null): boolean {
  const fields = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';
  return target instanceof Element && target.matches(fields);
}

export function onShortcut(event: KeyboardEvent): void {
  const { mode } = view.get();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector('dialog[open]')) return;
  if (event.key === 'Escape' && mode !== 'map') {
    view.set({ mode: 'map' });
  } else if (mode !== 'play' && !isTyping(event.target)) {
    const key = event.key === '=' ? '+' : event.key.toLowerCase();
    const button = shortcutButtons().find((each) => each.ariaKeyShortcuts?.toLowerCase() === key);
    if (!button) return;
    event.preventDefault();
    button.click();
  }
}
