import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Route } from 'tilewright';
import { Button } from '../controls/button';
import { counted } from '../controls/words';
import { report } from '../state/actions';
import { useScene } from '../state/shown';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { Thumbnail } from './picture';
import { type Entry, openTileSet, selectedOf, tileSet } from './tile-set';
import './tray.css';

function countUses(routes: Route[] = []): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { name } of routes.flatMap(({ tiles }) => tiles)) {
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return uses;
}

function edit(entry: Entry): void {
  tileSet.set({ chosen: entry.id });
  view.set({ mode: 'editor', tile: entry.name });
}

function onPaste(event: ClipboardEvent): void {
  if (
    event.target instanceof Element &&
    event.target.matches('input:not([type=checkbox], [type=range]), textarea')
  )
    return;
  const files = [...(event.clipboardData?.files ?? [])];
  const text = event.clipboardData?.getData('text') ?? '';
  import('./import').then(({ importPasted }) => importPasted(files, text)).catch(report);
}

function Slot({ entry, uses, selected }: { entry: Entry; uses: number; selected: boolean }) {
  const { kind, name, tile, on } = entry;
  const label = `${name}, ${on ? `used ${counted(uses, 'time')}` : 'off'}`;
  const picture = useMemo(() => <Thumbnail tile={tile} />, [tile]);
  return (
    <button
      type="button"
      class={on ? 'slot' : 'slot off'}
      data-kind={kind}
      title={label}
      aria-label={label}
      aria-pressed={selected}
      onClick={() => edit(entry)}
    >
      {picture}
      {on ? uses > 0 && <span class="uses">{uses}</span> : <span class="uses">off</span>}
    </button>
  );
}

/** The set, in one row: the visitor's tiles, then the built-in ones. */
export function Tray() {
  const set = useStore(tileSet);
  const selected = selectedOf(set, useStore(view).tile);
  const routes = useScene()?.level.routes;
  const uses = useMemo(() => countUses(routes), [routes]);
  const row = useRef<HTMLFieldSetElement>(null);

  useEffect(() => {
    openTileSet().catch(report);
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
  useEffect(() => {
    // Not scrollIntoView, which would also move the page from under a finger that is drawing.
    const slots = row.current;
    const slot = slots?.querySelector<HTMLElement>('[aria-pressed="true"]');
    if (!slots || !slot) return;
    const least = slot.offsetLeft + slot.offsetWidth - slots.clientWidth + 8;
    slots.scrollLeft = Math.min(Math.max(slots.scrollLeft, least), slot.offsetLeft - 8);
  }, [selected?.id]);

  const { entries } = set;
  return (
    <div class="tray">
      <Button
        label="Draw"
        icon="plus"
        shortcut="D"
        onClick={() => import('./drawing').then(({ startDrawing }) => startDrawing(), report)}
      />
      <fieldset ref={row} class="slots" aria-label="Tiles">
        {entries.some(({ kind }) => kind !== 'builtIn') && (
          <label>
            <input
              type="checkbox"
              checked={!entries.some(({ kind, on }) => kind === 'builtIn' && on)}
              onChange={({ currentTarget: { checked } }) =>
                import('./actions').then(({ setOnlyMine }) => setOnlyMine(checked), report)
              }
            />
            Only mine
          </label>
        )}
        {entries.map((entry) => (
          <Slot
            key={entry.id}
            entry={entry}
            uses={uses.get(entry.name) ?? 0}
            selected={entry === selected}
          />
        ))}
      </fieldset>
    </div>
  );
}
