import type { Command } from 'commander';
import type { Description, Tilewright } from 'tilewright';
import type { Flags } from '../flags.js';
import { addInputArgument, type Input, levelOf, readInput } from '../input.js';
import { addOutputFlags, emit, splitOutputFlags } from '../output.js';
import { addPassFlag, applyPasses, type PassRequest } from '../passes.js';

/** Makes `command` read a level, apply any passes and write it. */
function rewriting(
  command: Command,
  tw: Tilewright,
  description: Description,
  inputOf: (flags: Flags) => Input,
): void {
  addPassFlag(command, description);
  addOutputFlags(command, description);
  command.action(() => {
    const [output, flags] = splitOutputFlags(command.opts(), description);
    const level = levelOf(tw, inputOf(flags));
    return emit(tw, [applyPasses(tw, level, flags.pass as PassRequest[] | undefined)], output);
  });
}

export function addConvertCommands(
  program: Command,
  tw: Tilewright,
  description: Description,
): void {
  const convert = program.command('convert').description('Writes a level file in another format.');
  addInputArgument(convert, description);
  rewriting(convert, tw, description, ({ inputFormat }) =>
    readInput(tw, convert.args[0], inputFormat),
  );

  const generate = program
    .command('generate')
    .description('Makes the level that a recipe describes.')
    .requiredOption('--recipe <json|file>', 'The recipe itself, or a file that holds it');
  rewriting(generate, tw, description, ({ recipe }) => {
    const text = recipe as string;
    const isInline = text.trimStart().startsWith('{');
    return isInline ? { text, format: 'json', fileName: '--recipe' } : readInput(tw, text, 'json');
  });
}
