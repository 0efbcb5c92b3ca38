import type { InputHTMLAttributes } from 'preact';

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> & {
  value: number;
  min: number;
  max: number;
  /** The value is not the visitor's choice, and is drawn in grey. */
  idle?: boolean;
  onChange(value: number): void;
};

export function Range({ value, min, max, idle, onChange, ...attributes }: Props) {
  return (
    <input
      {...attributes}
      type="range"
      class={idle ? 'idle' : undefined}
      style={{ '--filled': `${(100 * (value - min)) / (max - min || 1)}%` }}
      min={min}
      max={max}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  );
}
