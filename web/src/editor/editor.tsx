import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/button';
import { report } from '../state/actions';
import { state } from '../state/state';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { steps } from './changes';
import { Details } from './details';
import { type Drafts, drafts } from './drafts';
import { padLayout, redoLatest, setLineAside, undoLatest } from './drawing';
import { Files } from './files';
import { Pad } from './pad';
import { PadStatus } from './pad-status';
import { Source } from './source';
import { openTileSet, selectedOf, tileSet } from './tile-set';
import './editor.css';

const tabs: Record<Drafts['tab'], string> = {
  draw: 'New tile',
  reshape: 'Reshape',
  source: 'Source',
};

/** Text boxes keep the browser's own undo. */
function onUndoKeys(event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.matches('textarea, [type=text]');
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || typing || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redoLatest : undoLatest)();
}

function Heading() {
  const { done, undone } = useStore(steps);
  const { line } = useStore(drafts);
  const canRedo = useStore(padLayout).undone !== undefined || undone.length > 0;
  return (
    <header class="row">
      <h2 class="grow">Tile editor</h2>
      <Button
        label="Undo"
        icon="undo"
        bare="always"
        kind="quiet"
        disabled={done.length === 0 && !line}
        onClick={undoLatest}
      />
      <Button
        label="Redo"
        icon="redo"
        bare="always"
        kind="quiet"
        disabled={!canRedo}
        onClick={redoLatest}
      />
      <Button label="Done" onClick={() => view.set({ mode: 'map' })} />
    </header>
  );
}

export function Editor() {
  const set = useStore(tileSet);
  const selected = selectedOf(set, useStore(view).tile);
  const { tab: wanted } = useStore(drafts);
  const tab = selected ? wanted : 'draw';
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    openTileSet().catch(report);
    // On a phone the editor opens below the map, out of sight.
    panel.current?.scrollIntoView({ block: 'nearest' });
    addEventListener('keydown', onUndoKeys);
    return () => removeEventListener('keydown', onUndoKeys);
  }, []);
  // Back, or a file that is opened, can lead to a level that has no tiles.
  const { generator } = useStore(state);
  useEffect(() => {
    if (generator !== 'path') view.set({ mode: 'map' });
  }, [generator]);
  // A refused line makes way for a tile that is chosen after it.
  useEffect(
    () =>
      view.subscribe(({ tile }, before) => {
        if (tile && tile !== before.tile && drafts.get().fault) setLineAside();
      }),
    [],
  );

  return (
    <div ref={panel} class="editor">
      <Heading />
      <div class="stack">
        <fieldset class="segments" aria-label="Editor mode">
          {Object.entries(tabs).map(([name, label]) => (
            <Button
              key={name}
              label={label}
              pressed={name === tab}
              disabled={name !== 'draw' && !selected}
              onClick={() => drafts.set({ tab: name as Drafts['tab'] })}
            />
          ))}
        </fieldset>
        {tab === 'source' && selected ? (
          <Source entry={selected} />
        ) : (
          <>
            <Pad selected={selected} />
            <PadStatus selected={selected} />
          </>
        )}
      </div>
      <div class="stack">
        {selected && <Details entry={selected} />}
        <Files />
      </div>
    </div>
  );
}
