// The controls of the path generator that set more than one option, or show what is possible.

import { Slider } from '../controls/slider';
import { reach } from '../state/reach';
import { type Options, setOptions } from '../state/state';
import { useStore } from '../state/store';

type Props = { options: Options; invalid: boolean };

/** Past this the ticks would be a solid bar. The number box still takes any length. */
const longestSpan = 120;

/** An exact length, over ticks for the lengths that exist. */
export function LengthControl({ options, invalid, steps }: Props & { steps?: number }) {
  const { lengths } = useStore(reach);
  const { minLength, maxLength } = options;
  const min = lengths[0] ?? 1;
  const max = Math.min(lengths.at(-1) ?? Infinity, Math.max(min + longestSpan, 3 * min));
  const ticks = lengths.filter((length) => length <= max).map((length) => `M${length} 0v1`);
  const set = (length?: number) => setOptions({ minLength: length, maxLength: length });
  return (
    <Slider
      label="Length"
      help="The exact number of steps. The ticks are the lengths that exist; empty the box for any."
      value={minLength === maxLength ? (minLength as number | undefined) : undefined}
      automatic={steps}
      min={min}
      max={max}
      invalid={invalid}
      onChange={set}
      onClear={set}
    >
      <svg
        class="ticks"
        viewBox={`${min} 0 ${Math.max(max - min, 1)} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={ticks.join('')} />
      </svg>
    </Slider>
  );
}

/** Routes whose ends have been dragged are a list, which keeps them when the count changes. */
export function RoutesControl({ options: { routes = 1 }, invalid }: Props) {
  const set = (count: number) => {
    const keepsList = Array.isArray(routes) && Number.isInteger(count) && count > 0 && count < 100;
    setOptions({
      routes: keepsList ? Array.from({ length: count }, (_, i) => routes[i] ?? {}) : count,
    });
  };
  return (
    <Slider
      label="Routes"
      help="How many roads. They cross on bridges."
      value={Array.isArray(routes) ? routes.length : (routes as number)}
      min={1}
      max={5}
      invalid={invalid}
      onChange={set}
      onClear={() => setOptions({ routes: undefined })}
    />
  );
}

/** The start and the goal belong to one direction of travel. */
export function setDirection(direction: unknown, { routes }: Options): void {
  const count = Array.isArray(routes) ? routes.length : routes;
  setOptions({ direction, startX: undefined, startY: undefined, goal: undefined, routes: count });
}
