import { useEffect } from 'preact/hooks';
import { Button } from '../controls/button';
import { counted, labelOf } from '../controls/words';
import { atCell, stroke } from '../draw/shapes';
import { useLayer } from '../map/layers';
import type { Scene } from '../state/scene';
import { shown } from '../state/shown';
import { useAnswer } from '../worker/answer';
import { background } from '../worker/client';
import { chooseSubject, closeTimeline, player } from './player';
import { type Recording, type Search, searchNames } from './recording';

const searches = Object.keys(searchNames) as Search[];
const waitingIn = { build: 'Next', bfs: 'Queue', dfs: 'Stack', astar: 'Best next' };

/** The three searches side by side on one level. */
function Comparison({ scene: { level }, chosen }: { scene: Scene; chosen: Search }) {
  const scores = useAnswer(() => background.call('compareSearches', level, searches), [level]);
  return (
    <div class="searches">
      {searches.map((search, i) => {
        const { explored, steps } = scores?.[i] ?? {};
        const way = steps === undefined ? 'no way' : counted(steps, 'step');
        return (
          <button
            key={search}
            type="button"
            aria-pressed={search === chosen}
            onClick={() => chooseSubject(search)}
          >
            {searchNames[search]}{' '}
            <span>{explored === undefined ? '…' : `${counted(explored, 'cell')} tried`}</span>{' '}
            <span>{scores && way}</span>
          </button>
        );
      })}
    </div>
  );
}

type Props = { scene: Scene; recording: Recording; position: number };

/** What the current step does, in words and as a ring on the map. */
export function Commentary({ scene, recording: { trace, marks, subject }, position }: Props) {
  const step = trace.steps[position - 1];
  const markNames = shown.get().description?.marks ?? [];

  useLayer(
    (context, { palette, scale }) => {
      if (!step?.at) return;
      atCell(context, step.at, Math.max(scene.style === 'maze' ? 1.3 : 1, 14 / scale), () => {
        const ring = new Path2D();
        ring.arc(0, 0, 0.45, 0, 2 * Math.PI);
        stroke(context, ring, palette.card, 0.36);
        stroke(context, ring, palette.accent, 0.2);
      });
    },
    [step],
  );

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) closeTimeline();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const opening = trace.steps.length > 0 ? 'Before the first step.' : 'There are no steps to show.';
  const next = step?.next?.map(({ x, y }) => `(${x},${y})`).join(' ');
  return (
    <div class="commentary">
      {subject !== 'build' && <Comparison scene={scene} chosen={subject} />}
      <div class="row">
        <div class="grow">
          <p class="caption" aria-live={player.get().playing ? 'off' : 'polite'}>
            {step?.caption ?? opening}
          </p>
          <p class="upcoming muted">
            Step {position} of {trace.steps.length}
            {trace.truncated && ' (the recording was cut short)'}
            {next && ` · ${waitingIn[subject]}: ${next}`}
          </p>
        </div>
        <ul class="legend">
          <li>
            <i class="current" />
            Current
          </li>
          {marks.map((mark) => (
            <li key={mark}>
              <i style={{ background: `var(--${markNames[mark]})` }} />
              {labelOf(markNames[mark])}
            </li>
          ))}
        </ul>
        <Button
          label="Close the recording"
          icon="close"
          bare="always"
          kind="quiet"
          onClick={closeTimeline}
        />
      </div>
    </div>
  );
}
