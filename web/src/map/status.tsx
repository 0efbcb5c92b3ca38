// What is said over the map.

import { useEffect, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { goBack, retry } from '../state/regenerate';
import { shown } from '../state/shown';
import { type Options, openingState, setOptions, state } from '../state/state';
import { useStore } from '../state/store';
import { view } from '../state/view';
import type { Problem } from '../worker/problem';
import { standIn } from './canvases';

/** One hint, for the opening level only. */
export function Hint() {
  const { options } = useStore(state);
  const { mode } = useStore(view);
  const replaying = useStore(standIn).scene !== undefined;
  if (options !== openingState.options || mode !== 'map' || replaying) return null;
  return <p class="hint">Drag the castle, and the road follows.</p>;
}

export function Refusal({ problem }: { problem: Problem }) {
  const { scene, busy } = useStore(shown);
  // While a newer request is on its way, these fixes are for an older one.
  const fix = (options: Options) => busy || setOptions(options);
  return (
    <div class="banner" role="alert">
      <p>{problem.message}</p>
      <div class="row">
        {problem.fixes.map(({ label, options }, i) => (
          <Button
            key={label}
            label={label}
            kind={i === 0 ? 'primary' : undefined}
            onClick={() => fix(options)}
          />
        ))}
        {problem.code === 'fault' && <Button label="Try again" kind="primary" onClick={retry} />}
        {scene && <Button label="Undo" onClick={goBack} />}
      </div>
    </div>
  );
}

const tickMs = 100;
/** Most jobs end well within this, and should not flash a message. */
const patienceMs = 300;

export function Progress({ onCancel }: { onCancel(): void }) {
  const [elapsedMs, setElapsedMs] = useState(0);
  const { scene } = useStore(shown);
  useEffect(() => {
    const start = performance.now();
    const ticking = setInterval(() => setElapsedMs(performance.now() - start), tickMs);
    return () => clearInterval(ticking);
  }, [scene]);
  if (elapsedMs < patienceMs) return null;
  return (
    <div class="banner working row">
      <progress aria-label="Working" />
      <span>{(elapsedMs / 1000).toFixed(1)} s</span>
      <Button label="Cancel" onClick={onCancel} />
    </div>
  );
}
