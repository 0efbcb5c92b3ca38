import type { InputHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> & {
  value?: number;
  /** Gets undefined when the box is emptied. */
  onChange(value: number | undefined): void;
};

/** Long enough that typing "120" does not ask for 1 and 12 on the way. */
const typingPauseMs = 350;

export function NumberBox({ value, onChange, ...attributes }: Props) {
  const [typed, setTyped] = useState<string>();
  const pause = useRef<number>();
  useEffect(() => () => clearTimeout(pause.current), []);

  function commit(input: HTMLInputElement): void {
    clearTimeout(pause.current);
    const next = input.value === '' ? undefined : input.valueAsNumber;
    if (!input.validity.badInput && next !== value) onChange(next);
  }

  return (
    <input
      {...attributes}
      type="number"
      value={typed ?? value ?? ''}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        clearTimeout(pause.current);
        if (currentTarget.value) pause.current = setTimeout(commit, typingPauseMs, currentTarget);
      }}
      onChange={({ currentTarget }) => {
        commit(currentTarget);
        setTyped(undefined);
      }}
    />
  );
}
