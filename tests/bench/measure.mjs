// Times calls against each other in one process. Batches are short and take turns, so that the
// machine's changing load falls on all sides alike, and medians drop the batches that it hit.

const batchMs = 0.5;
const warmUpMs = 150;
const budgetMs = Number(process.env.BENCH_MS ?? 700);
const fewestRounds = 5;

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Milliseconds a call, over calls numbered from `first`. */
function timeBatch(call, first, count) {
  const start = performance.now();
  for (let i = first; i < first + count; i++) call(i);
  return (performance.now() - start) / count;
}

/** Runs `call` until it is compiled, and gives how many calls fill a batch. */
function warmUp(call) {
  const end = performance.now() + warmUpMs;
  let count = 1;
  let next = 0;
  do {
    const each = timeBatch(call, next, count);
    next += count;
    count = Math.min(count * 2, Math.ceil(batchMs / Math.max(each, 1e-5)));
  } while (performance.now() < end);
  return count;
}

/**
 * For each call, its milliseconds in each round. In a round all get the same call numbers, as far
 * as their batches reach, and no number is used in two rounds.
 */
export function interleave(calls) {
  const counts = calls.map(warmUp);
  const stride = Math.max(...counts);
  const times = calls.map(() => []);
  const end = performance.now() + budgetMs;
  for (let round = 0; round < fewestRounds || performance.now() < end; round++) {
    calls.forEach((call, side) => {
      const first = 1e6 + round * stride;
      times[side].push(timeBatch(call, first, counts[side]));
    });
  }
  return times;
}
