import { Play, Tray } from '../areas';
import { Button } from '../controls/button';
import { MapView } from '../map/map-view';
import { useReach } from '../state/reach';
import { shown } from '../state/shown';
import { state } from '../state/state';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { Timeline } from '../timeline/timeline';
import { factsOf } from './facts';
import { Toolbar } from './toolbar';

/** The map, and all that acts on it directly. */
export function Stage() {
  const { scene } = useStore(shown);
  const asked = useStore(state);
  const { generator } = asked;
  useReach(asked);
  const { mode } = useStore(view);
  return (
    <div class="stage">
      <MapView />
      {mode === 'play' && scene ? (
        <div class="under-map">
          <Play level={scene.level} onExit={() => view.set({ mode: 'map' })} />
        </div>
      ) : (
        <div class="under-map">
          <Toolbar />
          <Timeline scene={scene} />
          <div class="row">
            <p class="facts grow" role="status">
              {scene && factsOf(scene)}
            </p>
            <Button
              label="Variations"
              icon="grid"
              bare="narrow"
              shortcut="V"
              disabled={!scene || !generator}
              onClick={() => view.set({ dialog: 'variations' })}
            />
          </div>
          {generator === 'path' && <div class="tray-slot">{scene && <Tray />}</div>}
        </div>
      )}
    </div>
  );
}
