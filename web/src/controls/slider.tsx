import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { NumberBox } from './number-box';
import { Range } from './range';

type Props = {
  label: string;
  value?: number;
  /** The value in force while `value` is undefined. */
  automatic?: number;
  min: number;
  max: number;
  step?: number;
  help?: string;
  invalid?: boolean;
  /** Shown under the track. */
  children?: ComponentChildren;
  onChange(value: number): void;
  /** Called when the box is emptied. */
  onClear?(): void;
};

/** A slider with a number box, which also takes values past the slider's ends. */
export function Slider(props: Props) {
  const { label, value, automatic, min, max, step = 1, help, invalid, onChange, onClear } = props;
  const id = useId();
  return (
    <div class="field" title={help}>
      <label for={id}>{label}</label>
      <span class="track">
        {props.children}
        <Range
          idle={value === undefined}
          aria-label={`${label} slider`}
          min={min}
          max={max}
          step={step}
          value={value ?? automatic ?? min}
          onChange={onChange}
        />
      </span>
      <NumberBox
        id={id}
        step={step}
        value={value}
        placeholder={automatic === undefined ? 'auto' : String(Number(automatic.toFixed(3)))}
        aria-invalid={invalid}
        aria-description={help}
        onChange={(next) => (next === undefined ? onClear?.() : onChange(next))}
      />
    </div>
  );
}
