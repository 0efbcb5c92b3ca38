import type { Level } from 'tilewright';
import { counted } from '../controls/words';
import { background } from '../worker/client';
import { Problem } from '../worker/problem';
import { requestOf } from './request';
import type { State } from './state';

/** All of the levels are held at once. */
const mostCells = 2 ** 26;
/** A tight request has few levels, and this many seeds in a row with nothing new ends the search. */
const mostMisses = 40;

/** Different levels for one request: its own, then those of the seeds "seed-2", "seed-3" and on. */
export async function* eachVariation(state: State, count: number): AsyncGenerator<Level> {
  const seen = new Set<string | undefined>();
  const { seed } = state.options;
  for (let number = 1, misses = 0; seen.size < count && misses < mostMisses; number++) {
    const options = { ...state.options, seed: number === 1 ? seed : `${seed}-${number}` };
    const level = await background
      .call('generate', requestOf({ ...state, options }))
      .catch((problem: Problem) => {
        if (problem.code !== 'gave-up' && problem.code !== 'impossible') throw problem;
      });
    if (level && level.cells.length * count > mostCells) {
      const message = `${count} levels of this size are past the limit of ${counted(mostCells, 'cell')} in all.`;
      throw new Problem({ code: 'limit', message, fixes: [] });
    }
    misses++;
    if (level && !seen.has(level.recipe.fingerprint)) {
      seen.add(level.recipe.fingerprint);
      misses = 0;
      yield level;
    }
    if (!state.generator) return;
  }
}

/** `count` levels with different fingerprints, or fewer if no more turn up. */
export async function variations(state: State, count: number): Promise<Level[]> {
  const levels = [];
  for await (const level of eachVariation(state, count)) levels.push(level);
  return levels;
}
