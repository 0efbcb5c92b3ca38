import { Boids } from '../areas';
import { generatorOf } from '../state/request';
import { shown } from '../state/shown';
import { state } from '../state/state';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { Code } from './code';
import { Help } from './help';
import { GeneratorOptions } from './options';
import { Passes } from './passes';

const opened = 'This level came from a file. Solve it, play it, add passes or export it.';

export function Panel() {
  const asked = useStore(state);
  const { description, scene, state: made, problem } = useStore(shown);
  const { boids } = useStore(view);
  const generator = generatorOf(asked);
  // Until the first answer it is not known whether a link will bring other settings.
  const isReady = description && (scene || problem);
  const passes = <Passes described={description?.passes ?? []} passes={asked.passes} />;
  return (
    <aside class="side panel" aria-label="Settings">
      {boids && scene && (
        <div class="boids-slot">
          <Boids level={scene.level} />
        </div>
      )}
      {isReady && generator && (
        <GeneratorOptions generator={generator} options={asked.options}>
          {generator.name !== 'path' && passes}
        </GeneratorOptions>
      )}
      {isReady && !generator && passes}
      {isReady && <Help key={asked.generator} otherwise={generator?.help ?? opened} />}
      {scene && <Code scene={scene} state={made} />}
    </aside>
  );
}
