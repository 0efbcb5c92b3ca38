import { generatorOf } from '../state/generator';
import { shown, useHasScene } from '../state/shown';
import { state } from '../state/state';
import { usePart, useStore } from '../state/store';
import { Code } from './code';
import { Help } from './help';
import { GeneratorOptions } from './options';
import { Passes } from './passes';

const opened = 'This level came from a file. Solve it, play it, add passes or export it.';

export function Panel() {
  const asked = useStore(state);
  const description = usePart(shown, ({ description }) => description);
  const hasScene = useHasScene();
  const generator = generatorOf(asked);
  // Until the first answer it is not known whether a link will bring other settings.
  const isAnswered = usePart(shown, ({ scene, problem }) => Boolean(scene || problem));
  const isReady = description && isAnswered;
  const passes = <Passes described={description?.passes ?? []} passes={asked.passes} />;
  return (
    <aside class="side panel" aria-label="Settings">
      {isReady && generator && (
        <GeneratorOptions generator={generator} options={asked.options}>
          {(generator.name !== 'path' || asked.passes.length > 0) && passes}
        </GeneratorOptions>
      )}
      {isReady && !generator && passes}
      {isReady && <Help key={asked.generator} otherwise={generator?.help ?? opened} />}
      {hasScene && <Code />}
    </aside>
  );
}
