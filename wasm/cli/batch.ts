import type { GeneratorName, Level, Tilewright } from 'tilewright';
import type { Flags } from './flags.js';

export const maxCount = 10_000;

/** How many seeds in a row may repeat an earlier level before a batch gives up. */
const maxRepeats = 200;

export function checkCount(count: unknown): number {
  if (typeof count === 'number' && Number.isInteger(count) && count >= 1 && count <= maxCount) {
    return count;
  }
  throw new Error(`--count must be a whole number from 1 to ${maxCount}, not ${count}.`);
}

/** `count` different levels, from the seed itself, then `<seed>-2`, `<seed>-3` and so on. */
export function* batch(
  tw: Tilewright,
  generator: GeneratorName,
  options: Flags,
  count: number,
): Iterable<Level> {
  const seen = new Set<string>();
  for (let attempt = 1, repeats = 0; seen.size < count; attempt++) {
    const seed = attempt === 1 ? `${options.seed}` : `${options.seed}-${attempt}`;
    const level = tw.generate(generator, { ...options, seed });
    const fingerprint = tw.fingerprint(level);
    if (!seen.has(fingerprint)) {
      seen.add(fingerprint);
      repeats = 0;
      yield level;
    } else if (++repeats === maxRepeats) {
      throw new Error(
        `--count asks for ${count} different levels, but these options gave only ${seen.size}.`,
      );
    }
  }
}
