import { useId, useState } from 'preact/hooks';
import type { OptionDescription, Point } from 'tilewright';
import { Button } from '../controls/button';
import { NumberBox } from '../controls/number-box';
import { Slider } from '../controls/slider';
import { labelOf } from '../controls/words';

type ControlProps = {
  option: OptionDescription;
  /** What the visitor chose, if anything. */
  value: unknown;
  /** What the level on screen was made with. */
  resolved?: unknown;
  invalid?: boolean;
  onChange(value: unknown): void;
};

function NumberControl({ option, value, resolved, invalid, onChange }: ControlProps) {
  const { name, help, kind, min = 0, max = 100, sliderMax = Math.min(max, min + 100) } = option;
  return (
    <Slider
      label={labelOf(name)}
      help={help}
      value={(value ?? option.default) as number | undefined}
      automatic={typeof resolved === 'number' ? resolved : undefined}
      min={min}
      max={sliderMax}
      step={kind === 'integer' ? 1 : 0.01}
      invalid={invalid}
      onChange={onChange}
      onClear={() => onChange(undefined)}
    />
  );
}

function BooleanControl({ option, value, resolved, onChange }: ControlProps) {
  return (
    <label title={option.help}>
      <input
        type="checkbox"
        aria-description={option.help}
        checked={Boolean(value ?? option.default ?? resolved)}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {labelOf(option.name)}
    </label>
  );
}

const choiceLabels: Record<string, string> = {
  ltr: 'Left to right',
  rtl: 'Right to left',
  ttb: 'Top to bottom',
  btt: 'Bottom to top',
};

function ChoiceControl({ option, value, invalid, onChange }: ControlProps) {
  const id = useId();
  return (
    <div class="field" title={option.help}>
      <label for={id}>{labelOf(option.name)}</label>
      <select
        id={id}
        aria-description={option.help}
        aria-invalid={invalid}
        value={String(value ?? option.default ?? '')}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      >
        {option.default === undefined && <option value="">Automatic</option>}
        {option.choices?.map((choice) => (
          <option key={choice} value={choice}>
            {choiceLabels[choice] ?? labelOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

function PointControl({ option, value, resolved, invalid, onChange }: ControlProps) {
  const point = value as Point | undefined;
  const label = labelOf(option.name);
  const change = (axis: 'x' | 'y', next?: number) =>
    onChange(
      next === undefined
        ? undefined
        : { x: 1, y: 1, ...((point ?? resolved) as object), [axis]: next },
    );
  return (
    <div class="field pair" title={option.help}>
      <span>{label}</span>
      {(['x', 'y'] as const).map((axis) => (
        <NumberBox
          key={axis}
          aria-label={`${label} ${axis}`}
          aria-invalid={invalid}
          placeholder={String((resolved as Point | undefined)?.[axis] ?? axis)}
          value={point?.[axis]}
          onChange={(next) => change(axis, next)}
        />
      ))}
      <Button
        label={`Clear ${label.toLowerCase()}`}
        icon="close"
        bare="always"
        kind="quiet"
        disabled={!point}
        onClick={() => onChange(undefined)}
      />
    </div>
  );
}

/** JSON if it reads as JSON. Anything else goes to the package as text, for it to judge. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function TextControl({ option, value, invalid, onChange }: ControlProps) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const read = option.kind === 'custom' ? parsed : String;
  return (
    <div class="field" title={option.help}>
      <label for={id}>{labelOf(option.name)}</label>
      <input
        id={id}
        type="text"
        aria-description={option.help}
        aria-invalid={invalid}
        placeholder={option.unset ?? 'none'}
        value={typed ?? (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''))}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          // Half-typed JSON means nothing, so it waits for Enter.
          if (option.kind !== 'custom') onChange(currentTarget.value || undefined);
        }}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.value === '' ? undefined : read(currentTarget.value));
          setTyped(undefined);
        }}
      />
    </div>
  );
}

function MaskControl({ value, onChange }: ControlProps) {
  const clear = () => onChange(undefined);
  return <Button label="Clear the blocked cells" icon="erase" disabled={!value} onClick={clear} />;
}

const controls = {
  integer: NumberControl,
  number: NumberControl,
  boolean: BooleanControl,
  choice: ChoiceControl,
  point: PointControl,
  mask: MaskControl,
  seed: TextControl,
  text: TextControl,
  custom: TextControl,
};

/** The control for any option that `describe()` lists. */
export function OptionControl(props: ControlProps) {
  const Control = controls[props.option.kind];
  return <Control {...props} />;
}
