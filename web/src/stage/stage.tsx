import { Boids, Play, Tray } from '../areas';
import { Button } from '../controls/button';
import { MapView } from '../map/map-view';
import { useHasScene, useScene } from '../state/shown';
import { useGeneratorName } from '../state/state';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { Timeline } from '../timeline/timeline';
import { factsOf } from './facts';
import { Toolbar } from './toolbar';

function Facts() {
  const scene = useScene();
  return (
    <p class="facts grow" role="status">
      {scene && factsOf(scene)}
    </p>
  );
}

function Flock() {
  const scene = useScene();
  return scene ? <Boids level={scene.level} /> : null;
}

function Game() {
  const scene = useScene();
  return scene ? <Play level={scene.level} onExit={() => view.set({ mode: 'map' })} /> : null;
}

/** The map, and all that acts on it directly. */
export function Stage() {
  const hasScene = useHasScene();
  const generator = useGeneratorName();
  const { mode, boids } = useStore(view);
  return (
    <div class="stage">
      <MapView />
      {mode === 'play' && hasScene ? (
        <div class="under-map">
          <Game />
        </div>
      ) : (
        <div class="under-map">
          {boids && mode === 'map' && <Flock />}
          <Toolbar />
          <Timeline />
          <div class="row">
            <Facts />
            <Button
              label="Variations"
              icon="grid"
              bare="narrow"
              shortcut="V"
              disabled={!hasScene || !generator}
              onClick={() => view.set({ dialog: 'variations' })}
            />
          </div>
          {generator === 'path' && <div class="tray-slot">{hasScene && <Tray />}</div>}
        </div>
      )}
    </div>
  );
}
