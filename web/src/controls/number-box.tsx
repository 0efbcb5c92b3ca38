import type { InputHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> & {
  value?: number;
  /** Gets undefined when the box is emptied, and NaN for what is no number, such as 1e999. */
  onChange(value: number | undefined): void;
};

/** Long enough that typing "120" does not ask for 1 and 12 on the way. */
const typingPauseMs = 350;

export function NumberBox({ value, onChange, ...attributes }: Props) {
  const [typed, setTyped] = useState<string>();
  const pause = useRef<number>();
  useEffect(() => () => clearTimeout(pause.current), []);

  const box = useRef<HTMLInputElement>(null);
  // Text that is no number counts as empty, so a render would leave it there after Undo.
  useEffect(() => {
    if (value === undefined && box.current?.validity.badInput) box.current.value = '';
  }, [value]);

  function commit(input: HTMLInputElement): void {
    clearTimeout(pause.current);
    const next = input.value === '' && !input.validity.badInput ? undefined : input.valueAsNumber;
    if (!Object.is(next, value)) onChange(next);
  }

  function finish({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    commit(currentTarget);
    setTyped(undefined);
  }

  /** The browser reports no change from an empty box to one that holds no number. */
  function finishBadInput(event: { currentTarget: HTMLInputElement }): void {
    if (event.currentTarget.validity.badInput) finish(event);
  }

  return (
    <input
      {...attributes}
      ref={box}
      type="number"
      value={typed ?? (Number.isNaN(value) ? '' : (value ?? ''))}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        clearTimeout(pause.current);
        if (currentTarget.value) pause.current = setTimeout(commit, typingPauseMs, currentTarget);
      }}
      onChange={finish}
      onBlur={finishBadInput}
      onKeyDown={(event) => event.key === 'Enter' && finishBadInput(event)}
    />
  );
}
