// The tile's Markdown. Each keystroke that leaves a valid file changes the tile.

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { report } from '../state/actions';
import { useStore } from '../state/store';
import { call } from '../worker/client';
import type { Problem } from '../worker/problem';
import { updateTile } from './actions';
import { sameTile } from './changes';
import { type Drafts, drafts } from './drafts';
import { TilePicture } from './pad';
import { Outcome } from './pad-status';
import type { Entry } from './tile-set';

type Typed = NonNullable<Drafts['typed']>;

/** Counts visits to the text box. The typing in one is undone as a whole. */
let visit = 0;

async function applyTyped(typed: Typed): Promise<void> {
  drafts.set({ typed });
  const { text, entry, title } = typed;
  const isLatest = () => drafts.get().typed === typed;
  try {
    const parsed = await call('parseTile', text);
    if (!isLatest()) return;
    // The copy of a built-in tile has a new title, which the text does not show yet.
    const tile = parsed.title === title ? { ...parsed, title: entry.tile.title } : parsed;
    const changed = !sameTile(entry, { ...entry, tile });
    const made = changed ? updateTile(entry, tile, `typing ${visit}`) : entry;
    drafts.set({ typed: { text, entry: made, title: parsed.title } });
  } catch (error) {
    const { message, line } = error as Problem;
    if (isLatest()) drafts.set({ typed: { ...typed, typo: { message, line } } });
  }
}

function useFormatted({ tile }: Entry): string {
  const [text, setText] = useState('');
  useEffect(() => {
    call('formatTile', tile).then(setText, report);
  }, [tile]);
  return text;
}

function showLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

export function Source({ entry }: { entry: Entry }) {
  const draft = useStore(drafts).typed;
  const formatted = useFormatted(entry);
  // A typo is kept through anything; sound text gives way when the tile changes by other means.
  const current = draft?.entry.id === entry.id && (draft.typo || sameTile(draft.entry, entry));
  const typed = current ? draft : undefined;
  const text = typed?.text ?? formatted;
  const typoLine = typed?.typo?.line;

  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  const followScroll = () => gutter.current?.scrollTo(0, box.current?.scrollTop ?? 0);
  useLayoutEffect(followScroll);
  // The art is at the foot of the file, and is what most people come to change.
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [formatted === '']);

  const { width, height, title } = entry.tile;
  return (
    <>
      <div class="source">
        <div ref={gutter} class="gutter" aria-hidden="true">
          {text.split('\n').map((_, i) => (
            <div key={i} class={i + 1 === typoLine ? 'typo' : undefined}>
              {i + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={box}
          aria-label="Markdown source"
          aria-invalid={typed?.typo !== undefined}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          value={text}
          // What was typed before the file's text arrived would be mixed up with it.
          readOnly={!typed && formatted === ''}
          onFocus={() => visit++}
          onScroll={followScroll}
          onInput={({ currentTarget }) =>
            applyTyped({ entry, title, ...typed, text: currentTarget.value })
          }
        />
        <svg viewBox={`-0.5 -0.5 ${width + 1} ${height + 1}`} role="img" aria-label="The tile">
          <TilePicture tile={entry.tile} />
        </svg>
      </div>
      <div class="row pad-status">
        <p class="grow" role="status">
          {typed?.typo ? (
            <span class="problem">{typed.typo.message}</span>
          ) : (
            <>
              <Outcome entry={entry} />
              <span class="muted">Type over a dot in the art to decorate.</span>
            </>
          )}
        </p>
        {typoLine && (
          <Button label="Show" onClick={() => box.current && showLine(box.current, typoLine)} />
        )}
        {typed?.typo && <Button label="Revert" onClick={() => drafts.set({ typed: undefined })} />}
      </div>
    </>
  );
}
