import { on } from 'node:events';
import { emitKeypressEvents } from 'node:readline';
import type { Command } from 'commander';
import type { Description, Game, NewGameOptions, Tilewright } from 'tilewright';
import { addOptionFlags, type Flags, queryOptions } from '../flags.js';
import { addInputArgument, levelOf, readInput } from '../input.js';
import { keyOf } from '../terminal/keys.js';
import { screenOf, statusOf } from '../terminal/screen.js';
import { takeTerminal } from '../terminal/terminal.js';

const interruptedStatus = 130;
const pipedSize = { columns: 80, rows: 40 };

function summaryOf(game: Game): string {
  const outcome = { playing: 'Stopped', won: 'Won', lost: 'Lost' }[game.status];
  return `${outcome}. ${statusOf(game).join(', ')}. Seed ${JSON.stringify(game.rules.seed)}.\n`;
}

/** A key is a tick. Keys that come from a pipe are played unseen, and the last screen is printed. */
async function play(tw: Tilewright, start: Game): Promise<void> {
  const { stdin, stdout } = process;
  if (stdin.isTTY && !stdout.isTTY) {
    throw new Error(
      'play draws on a terminal, so its output can be redirected only if its keys are piped in.',
    );
  }
  let game = start;
  const terminal = stdin.isTTY ? takeTerminal((size) => screenOf(game, size)) : undefined;
  emitKeypressEvents(stdin);
  try {
    for await (const [, keypress] of on(stdin, 'keypress', { close: ['end'] })) {
      const key = keyOf(keypress);
      if (key === 'interrupt') process.exitCode = interruptedStatus;
      if (key === 'quit' || key === 'interrupt') break;
      if (key === 'suspend') terminal?.suspend();
      else if (key === 'again') game = game.status === 'playing' ? game : start;
      else if (key) game = tw.stepGame(game, key);
      terminal?.draw();
    }
  } finally {
    terminal?.release();
    stdin.destroy();
  }
  if (!terminal) stdout.write(`${screenOf(game, pipedSize).join('\n')}\n`);
  stdout.write(summaryOf(game));
}

export function addPlayCommand(program: Command, tw: Tilewright, description: Description): void {
  const command = program
    .command('play')
    .description('Plays the crawler in the terminal, in seeded dungeons or on a level of yours.');
  addInputArgument(command, description, 'A level or a recipe to start on');
  addOptionFlags(
    command,
    queryOptions(description, 'newGame').filter((option) => option.name !== 'level'),
  );
  command.action((file: string | undefined, { inputFormat, ...rules }: Flags) => {
    if (file === '-') throw new Error('play reads its keys from standard input, so name a file.');
    if (file === undefined && inputFormat) throw new Error('--input-format needs a file to read.');
    const level = file === undefined ? undefined : levelOf(tw, readInput(tw, file, inputFormat));
    return play(tw, tw.newGame({ ...(rules as NewGameOptions), level }));
  });
}
