import wasmAddress from 'tilewright/tilewright.wasm?url';
import type { Jobs } from './jobs';
import { Problem } from './problem';
import type { Reply, Request } from './worker';

/** Any package function or page job, run in a worker. It rejects with a `Problem`. */
export type Call = <Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

type Lane = {
  call: Call;
  /** Drops the job behind a promise from `call`, even if it is running. The others go on. */
  cancel(answer: Promise<unknown>): void;
};

type Job = Omit<Request, 'module'> & { settle(reply: Reply): void };

let compiling: Promise<WebAssembly.Module> | undefined;
let module: WebAssembly.Module | undefined;

/** Compiled once here, so that a new worker starts at once and without the network. */
function compiled(): Promise<WebAssembly.Module> {
  compiling ??= fetch(wasmAddress).then(async (response) => {
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    module = await WebAssembly.compile(await response.arrayBuffer());
    return module;
  });
  return compiling;
}

function fault(message: string): Reply {
  return { problem: { code: 'fault', message, fixes: [] } };
}

/** A worker with a queue. It is started when needed, and again after a fault or a cancel. */
function createLane(): Lane {
  const queue: Job[] = [];
  const jobs = new WeakMap<Promise<unknown>, Job>();
  let worker: Worker | undefined;

  function startWorker(): Worker {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }) => finish(data);
    started.onerror = () => finish(fault('The generator stopped unexpectedly.'));
    return started;
  }

  async function runFirst(): Promise<void> {
    const [job] = queue;
    if (!job) return;
    worker ??= startWorker();
    // Waiting only when it must lets the worker start before the page has redrawn its controls.
    const ready =
      module ??
      (await compiled().catch((error: Error) => {
        compiling = undefined;
        if (queue[0] === job) finish(fault(`Could not load tilewright.wasm: ${error.message}.`));
      }));
    if (ready && queue[0] === job)
      worker?.postMessage({ module: ready, name: job.name, args: job.args });
  }

  function finish(reply: Reply): void {
    if (worker && (reply.problem?.code === 'fault' || reply.problem?.code === 'cancelled')) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      worker = undefined;
    }
    queue.shift()?.settle(reply);
    runFirst();
  }

  return {
    call(name, ...args) {
      const job: Job = { name, args, settle() {} };
      const answer = new Promise<never>((resolve, reject) => {
        job.settle = ({ value, problem }) =>
          problem ? reject(new Problem(problem)) : resolve(value as never);
      });
      jobs.set(answer, job);
      if (queue.push(job) === 1) runFirst();
      return answer;
    },
    cancel(answer) {
      const place = queue.indexOf(jobs.get(answer) as Job);
      const reply: Reply = { problem: { code: 'cancelled', message: 'Cancelled.', fixes: [] } };
      if (place === 0) finish(reply);
      else if (place > 0) queue.splice(place, 1)[0].settle(reply);
    },
  };
}

/** For what the visitor is waiting on. */
export const foreground = createLane();
/** For thumbnails, recordings and hints, which must never hold up the map. */
export const background = createLane();

export const call = foreground.call;
