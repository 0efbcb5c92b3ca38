import { useEffect, useState } from 'preact/hooks';
import type { Level } from 'tilewright';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { Thumbnail } from '../controls/thumbnail';
import { counted } from '../controls/words';
import { adoptSeed } from '../state/actions';
import { type Scene, sceneOf } from '../state/scene';
import type { State } from '../state/state';
import { eachVariation } from '../state/variations';
import { view } from '../state/view';
import './variations.css';

const wanted = 20;

export function VariationsDialog({ state, onClose }: { state: State; onClose(): void }) {
  const [scenes, setScenes] = useState<Scene[]>([]);
  const [outcome, setOutcome] = useState<{ problem?: string }>();

  useEffect(() => {
    let open = true;
    async function collect() {
      for await (const level of eachVariation(state, wanted)) {
        if (!open) return;
        const scene = await sceneOf(level);
        setScenes((before) => [...before, scene]);
      }
    }
    collect().then(
      () => setOutcome({}),
      ({ message }) => setOutcome({ problem: message }),
    );
    return () => {
      open = false;
    };
  }, [state]);

  const levels = scenes.map(({ level }) => level as Level);
  const found = counted(scenes.length, 'different level');
  const summary =
    scenes.length < wanted ? `Only ${found} turned up for these options.` : `${found}. Pick one.`;
  return (
    <Dialog title="Variations" onClose={onClose}>
      <div class="variations">
        {scenes.map((scene) => {
          const seed = String(scene.level.recipe?.options?.seed);
          const adopt = () => {
            onClose();
            adoptSeed(seed);
          };
          return (
            <button key={seed} type="button" class="picture" onClick={adopt}>
              <Thumbnail scene={scene} />
              <span>{seed}</span>
            </button>
          );
        })}
        {!outcome && Array.from({ length: wanted - scenes.length }, () => <div class="awaited" />)}
      </div>
      <div class="row variations-foot">
        <p class={outcome?.problem ? 'grow problem' : 'grow muted'} role="status">
          {outcome ? (outcome.problem ?? summary) : 'Making levels…'}
        </p>
        <Button
          label="Export all"
          icon="download"
          kind="primary"
          disabled={!outcome || levels.length === 0}
          onClick={() => view.set({ dialog: 'export', exporting: levels })}
        />
      </div>
    </Dialog>
  );
}
