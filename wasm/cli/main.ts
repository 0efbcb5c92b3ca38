#!/usr/bin/env node
import { Command } from 'commander';
import { load } from 'tilewright';
import manifest from '../../package.json' with { type: 'json' };
import { addGenerateCommands } from './commands/generate.js';
import { addPlayCommand } from './commands/play.js';
import { addSolveCommand } from './commands/solve.js';
import { addTilesCommand } from './commands/tiles.js';
import { reportFailure } from './failure.js';
import { withTwoDashes } from './flags.js';

// A reader such as `head` may close the pipe as soon as it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

try {
  const tw = await load();
  const program = new Command('tilewright')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see what is allowed.');
  addGenerateCommands(program, tw);
  addSolveCommand(program, tw);
  addTilesCommand(program, tw);
  addPlayCommand(program, tw);
  await program.parseAsync(withTwoDashes(process.argv.slice(2), program), { from: 'user' });
} catch (error) {
  reportFailure(error);
}
