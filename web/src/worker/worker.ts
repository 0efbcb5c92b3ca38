// Runs one package function or page job for each message. It keeps nothing between them, so the
// page cancels a job by ending the worker.

import { load, TilewrightError } from 'tilewright';
import { type Jobs, withPageJobs } from './jobs';
import type { ProblemDetails } from './problem';

export type Request = { module: WebAssembly.Module; name: keyof Jobs; args: unknown[] };
export type Reply = { value?: unknown; problem?: ProblemDetails };

let loading: Promise<Jobs> | undefined;

async function answer({ module, name, args }: Request): Promise<Reply> {
  try {
    loading ??= load(module).then(withPageJobs);
    const job = (await loading)[name] as (...args: unknown[]) => unknown;
    return { value: job(...args) };
  } catch (error) {
    if (error instanceof TilewrightError) return { problem: error.toJSON() };
    return { problem: { code: 'fault', message: `The generator stopped: ${error}`, fixes: [] } };
  }
}

addEventListener('message', async ({ data }) => postMessage(await answer(data)));
