#!/usr/bin/env node
import { Command } from 'commander';
import { load } from 'tilewright';
import manifest from '../../package.json' with { type: 'json' };
import { normalArguments } from './arguments.js';
import { addConvertCommands } from './commands/convert.js';
import { addGeneratorCommands } from './commands/generators.js';
import { addPlayCommand } from './commands/play.js';
import { addSolveCommand } from './commands/solve.js';
import { addTilesCommand } from './commands/tiles.js';
import { reportFailure } from './failure.js';

const examples = `
Examples:
  tilewright maze --columns 20 --rows 8 --seed fox
  tilewright dungeon --locks 2 --output level.tmj
  tilewright maze --print --count 30 --output sheets/maze.svg
  tilewright cave | tilewright solve`;

// A reader such as `head` may close the pipe as soon as it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

let running: Command | undefined;
try {
  const tw = await load();
  const description = tw.describe();
  const program = new Command('tilewright')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see what is allowed.')
    .addHelpText('after', examples)
    .hook('preSubcommand', (_, command) => {
      running = command;
    });
  addGeneratorCommands(program, tw, description);
  addSolveCommand(program, tw, description);
  addConvertCommands(program, tw, description);
  addTilesCommand(program, tw);
  addPlayCommand(program, tw, description);
  await program.parseAsync(normalArguments(process.argv.slice(2), program), { from: 'user' });
} catch (error) {
  reportFailure(error, running);
}
