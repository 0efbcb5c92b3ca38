import { type Inputs, useEffect, useState } from 'preact/hooks';
import { background } from './client';

/** An outdated job gets this long to finish, as that is usually quicker than a new worker. */
export const graceMs = 400;

/**
 * The answer to a call on the background lane, asked again when `inputs` change. The last answer
 * stays until the next one comes, and a refusal gives undefined. The inputs must first rest for
 * `settleMs`, so that a drag never makes the queue grow.
 */
export function useAnswer<Answer>(
  ask: () => Promise<Answer> | undefined,
  inputs: Inputs,
  settleMs = 40,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let asked: Promise<Answer> | undefined;
    let wanted = true;
    const settling = setTimeout(async () => {
      asked = ask();
      const value = await asked?.catch(() => undefined);
      if (wanted) setAnswer(value);
    }, settleMs);
    return () => {
      wanted = false;
      clearTimeout(settling);
      if (asked) setTimeout(background.cancel, graceMs, asked);
    };
  }, inputs);
  return answer;
}
