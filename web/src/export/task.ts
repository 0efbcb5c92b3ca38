import { useEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from './files';

/** Returns what to tell the visitor. */
export type Work = (progress: Progress) => Promise<string>;

type Status = { busy?: boolean; share?: number; message?: string; failed?: boolean };

/** One slow job at a time, with its progress and outcome. Unmounting cancels it. */
export function useTask() {
  const [status, setStatus] = useState<Status>({});
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setStatus({ message: 'Cancelled.' });
  }

  async function run(work: Work): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setStatus({ busy: true });
    const outcome = await work((done, total) => {
      signal.throwIfAborted();
      setStatus({ busy: true, share: done / total });
    }).then(
      (message) => ({ message }),
      ({ message }: Error) => ({ message, failed: true }),
    );
    if (!signal.aborted) setStatus(outcome);
  }

  return { status, run, cancel };
}
