import type { ImportedLevel } from 'tilewright';
import { counted } from '../controls/words';
import type { State } from '../state/state';
import { eachVariation } from '../state/variations';
import { background } from '../worker/client';
import type { Progress } from './files';

export const maxPuzzles = 200;
/** Past this, passages would be under a millimetre wide on a whole page. */
const maxPrintedCells = 250_000;
/** The browser lays out every page at once, and stands still meanwhile. */
const maxCellsInAll = 2 ** 22;
/** Levels made for each one printed, from which the most alike are kept. */
const candidatesEach = 3;

/** `question` and `answer` are SVG. */
export type Puzzle = { number: number; seed?: string; question: string; answer?: string };

export function checkPrintable({ width, height }: ImportedLevel, count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > maxPuzzles) {
    throw new Error(`How many must be a whole number from 1 to ${maxPuzzles}.`);
  }
  if (width * height > maxPrintedCells) {
    throw new Error(
      `A level of over ${counted(maxPrintedCells, 'cell')} is too fine to print. Export it as SVG.`,
    );
  }
  const most = Math.floor(maxCellsInAll / (width * height));
  if (count > most) throw new Error(`At most ${most} levels of this size can be printed at once.`);
}

/** The level on screen, then the variations whose solutions are nearest to it in length. */
export async function similarLevels(
  state: State,
  count: number,
  progress: Progress,
): Promise<ImportedLevel[]> {
  const wanted = count === 1 ? 1 : count * candidatesEach;
  const candidates: ImportedLevel[] = [];
  for await (const level of eachVariation(state, wanted)) progress(candidates.push(level), wanted);
  const gap = ({ stats }: ImportedLevel) =>
    Math.abs((stats.solutionLength ?? 0) - (candidates[0].stats.solutionLength ?? 0));
  return [...candidates].sort((a, b) => gap(a) - gap(b)).slice(0, count);
}

export async function puzzlesOf(
  levels: ImportedLevel[],
  withKeys: boolean,
  progress: Progress,
): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const level of levels) {
    progress(puzzles.length, levels.length);
    const draw = (solution: boolean) =>
      background.call('format', level, 'svg', { print: true, solution });
    puzzles.push({
      number: puzzles.length + 1,
      seed: level.recipe?.options?.seed as string | undefined,
      question: await draw(false),
      answer: withKeys ? await draw(true) : undefined,
    });
  }
  return puzzles;
}
