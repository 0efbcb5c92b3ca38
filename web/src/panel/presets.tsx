import type { GeneratorDescription, Preset } from 'tilewright';
import { Thumbnail } from '../controls/thumbnail';
import { labelOf } from '../controls/words';
import { choosePreset, optionsWith } from '../state/actions';
import { sizeNames } from '../state/generator';
import { requestOf } from '../state/request';
import { type Options, openingState } from '../state/state';
import { useAnswer } from '../worker/answer';
import { background } from '../worker/client';

type Props = { generator: GeneratorDescription; options: Options };

/** A larger level would be a blur, so its preset is pictured at the default size. */
const longestSide = 100;
/** The pictures cost several times what the map does, so they wait for a pause in typing. */
const settleMs = 250;

/** Its picture is of the level that pressing it gives. */
function PresetButton({ generator, options, preset }: Props & { preset: Preset }) {
  const offered = optionsWith(preset, options);
  const [across, down] = sizeNames(generator);
  const scene = useAnswer(
    () => {
      const isLarge = [across, down].some((side) => Number(offered[side]) > longestSide);
      const pictured = isLarge ? { ...offered, [across]: undefined, [down]: undefined } : offered;
      const request = requestOf({ ...openingState, generator: generator.name, options: pictured });
      return background.call('sceneFrom', request, {});
    },
    [options.seed, options.tiles, options.weights, offered[across], offered[down]],
    settleMs,
  );
  const isChosen = Object.keys({ ...offered, ...options }).every(
    (name) => JSON.stringify(offered[name]) === JSON.stringify(options[name]),
  );
  return (
    <button
      type="button"
      class="picture"
      title={preset.help}
      aria-pressed={isChosen}
      onClick={() => choosePreset(preset)}
    >
      <Thumbnail scene={scene} />
      <span>{labelOf(preset.name)}</span>
    </button>
  );
}

export function Presets(props: Props) {
  const { presets } = props.generator;
  if (presets.length === 0) return null;
  const rows = Math.ceil(presets.length / 5);
  return (
    <section
      class="presets"
      aria-label="Presets"
      style={{ '--across': Math.max(Math.ceil(presets.length / rows), 3) }}
    >
      {presets.map((preset) => (
        <PresetButton key={preset.name} {...props} preset={preset} />
      ))}
    </section>
  );
}
