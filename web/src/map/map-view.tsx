import { useLayoutEffect, useRef } from 'preact/hooks';
import { address } from '../state/address';
import { goBack } from '../state/regenerate';
import { shown } from '../state/shown';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { closeTimeline, player } from '../timeline/player';
import { connectCanvases, standIn } from './canvases';
import { Ends } from './ends';
import { connectGestures } from './gestures';
import { useMapKeys } from './keys';
import { PendingPaint } from './pending-paint';
import { Hint, Progress, Refusal } from './status';
import { TileHighlight } from './tile-highlight';

export function MapView() {
  const { scene, problem, busy } = useStore(shown);
  const { mode, tool } = useStore(view);
  const { linked } = useStore(address);
  const { waiting } = useStore(player);
  const map = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const keys = useMapKeys();
  const playing = mode === 'play';

  useLayoutEffect(() => {
    connectCanvases(map.current as HTMLElement);
    connectGestures(surface.current as HTMLElement);
  }, []);

  // The solution, the heat, doors and keys would give the game away, and it draws its own.
  useLayoutEffect(() => {
    if (!playing || !scene) return;
    const level = { ...scene.level, markers: [] };
    standIn.set({ scene: { ...scene, level, solution: undefined, wash: undefined } });
    return () => standIn.set({ scene: undefined });
  }, [playing, scene]);

  return (
    <div ref={map} class="map" aria-busy={busy} data-linked={linked} data-tool={tool}>
      <canvas class={problem && !playing ? 'dimmed' : undefined} />
      <canvas />
      <div
        ref={surface}
        class="surface"
        role="application"
        aria-label="Map. Arrow keys pan, or move the brush; Space paints."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
        tabIndex={0}
        {...(!playing && keys)}
      />
      {scene && !playing && (
        <>
          <TileHighlight scene={scene} />
          <PendingPaint scene={scene} />
          <Ends scene={scene} />
          <Hint />
        </>
      )}
      {problem && !playing && <Refusal problem={problem} />}
      {(busy || waiting) && <Progress onCancel={busy ? goBack : closeTimeline} />}
    </div>
  );
}
