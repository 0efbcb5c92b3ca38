import { useEffect, useRef } from 'preact/hooks';
import { report } from '../state/actions';

/** After a stall, such as a hidden tab, no more than this is made up. */
const longestCatchUpMs = 100;

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * While `running`, calls `step` once for each `tickMs` of the clock, whatever the display's rate,
 * and never before the last call has settled. A failure is reported and ends the ticking.
 */
export function useFixedStep(tickMs: number, running: boolean, step: () => Promise<void>): void {
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => {
    let isLive = running;
    async function run(): Promise<void> {
      let due = performance.now();
      while (isLive) {
        due = Math.max(due, performance.now() - longestCatchUpMs);
        await latest.current();
        due += tickMs;
        while (isLive && performance.now() < due) await new Promise(requestAnimationFrame);
      }
    }
    run().catch((problem) => isLive && report(problem));
    return () => {
      isLive = false;
    };
  }, [tickMs, running]);
}
