import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GeneratorDescription, OptionDescription } from 'tilewright';
import { Button } from '../controls/button';
import { NumberBox } from '../controls/number-box';
import { labelOf } from '../controls/words';
import { newSeed, resize } from '../state/actions';
import { sizeNames } from '../state/generator';
import type { Scene } from '../state/scene';
import { shown, useScene } from '../state/shown';
import { type Options, setOptions } from '../state/state';
import { usePart } from '../state/store';
import { OptionControl } from './option-control';
import { LengthControl, RoutesControl, setDirection } from './path-controls';
import { Presets } from './presets';

/** A path has a place of its own for these: the routes' slider and the tile tray. */
const placedForPath = ['routes', 'tiles', 'weights', 'requiredTile'];
/** These are set on the map or by the length slider, so their own controls go under More. */
const setIndirectly = [
  'goal',
  'start',
  'exit',
  'startX',
  'startY',
  'mask',
  'minLength',
  'maxLength',
];

function Seed({ seed, help }: { seed: unknown; help?: string }) {
  return (
    <div class="field seed" title={help}>
      <label for="seed">Seed</label>
      <input
        id="seed"
        type="text"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="none"
        value={String(seed ?? '')}
        onInput={({ currentTarget }) => setOptions({ seed: currentTarget.value })}
      />
      <Button label="New" icon="dice" shortcut="N" onClick={newSeed} />
    </div>
  );
}

/** What stands in for an option that was left to adapt and is not in the recipe. */
function measured(scene?: Scene): Options {
  return { rooms: scene?.level.rooms.length, start: scene?.level.start, exit: scene?.level.exit };
}

type Props = { generator: GeneratorDescription; options: Options; children: ComponentChildren };

/** `children` go beside More. */
export function GeneratorOptions({ generator, options, children }: Props) {
  const scene = useScene();
  const problem = usePart(shown, ({ problem }) => problem);
  const [showsMore, setShowsMore] = useState(false);
  const recipe = scene?.level.recipe;
  const resolved: Options =
    recipe?.generator === generator.name ? { ...measured(scene), ...recipe.options } : {};
  const sizes = sizeNames(generator);
  const isPath = generator.name === 'path';
  const described = (name: string) => generator.options.find((each) => each.name === name);
  const hasSize = sizes.every(described);
  const placed = ['seed', ...(hasSize ? sizes : []), ...(isPath ? placedForPath : [])];
  const listed = generator.options.filter(({ name }) => !placed.includes(name));
  const isUpFront = ({ advanced, name }: OptionDescription) =>
    !advanced && !setIndirectly.includes(name);

  const control = (option: OptionDescription) => (
    <OptionControl
      key={`${generator.name} ${option.name}`}
      option={option}
      value={options[option.name]}
      resolved={resolved[option.name]}
      invalid={problem?.option === option.name}
      onChange={(value) =>
        isPath && option.name === 'direction'
          ? setDirection(value, options)
          : setOptions({ [option.name]: value })
      }
    />
  );

  const sizeBox = (axis: 0 | 1) => (
    <NumberBox
      aria-label={labelOf(sizes[axis])}
      aria-invalid={problem?.option === sizes[axis]}
      title={described(sizes[axis])?.help}
      placeholder={String(resolved[sizes[axis]] ?? '')}
      value={(options[sizes[axis]] ?? described(sizes[axis])?.default) as number | undefined}
      onChange={(size) => resize(axis, size)}
    />
  );

  return (
    <>
      <Seed seed={options.seed} help={described('seed')?.help} />
      <Presets key={generator.name} generator={generator} options={options} />
      {hasSize && (
        <div class="field pair">
          <span>Size</span>
          {sizeBox(0)}×{sizeBox(1)}
        </div>
      )}
      {isPath && (
        <>
          <LengthControl
            options={options}
            steps={scene?.level.stats.solutionLength}
            invalid={problem?.option === 'minLength' || problem?.option === 'maxLength'}
          />
          <RoutesControl options={options} invalid={problem?.option === 'routes'} />
        </>
      )}
      {listed.filter(isUpFront).map(control)}
      <div class="drawers">
        <details onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}>
          <summary>More</summary>
          <div class="stack">
            {showsMore && listed.filter((option) => !isUpFront(option)).map(control)}
          </div>
        </details>
        {children}
      </div>
    </>
  );
}
