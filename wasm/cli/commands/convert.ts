import type { Command } from 'commander';
import type { Description, Tilewright } from 'tilewright';
import type { Flags } from '../extras.js';
import { addInputArgument, readInput } from '../input.js';
import { addOutputFlags, emit, splitOutputFlags } from '../output.js';
import { addPassFlag, applyPasses, type PassRequest } from '../passes.js';

export function addConvertCommand(
  program: Command,
  tw: Tilewright,
  description: Description,
): void {
  const command = program
    .command('convert')
    .description('Reads a level or replays a recipe, and writes it in any format.');
  addInputArgument(command, description);
  addPassFlag(command, description);
  addOutputFlags(command, description);
  command.action((file: string | undefined, flags: Flags) => {
    const [output, { inputFormat, pass }] = splitOutputFlags(flags, description);
    const { text, format, fileName } = readInput(tw, file, inputFormat);
    const level = tw.parse(text, format, { fileName });
    emit(tw, [applyPasses(tw, level, pass as PassRequest[] | undefined)], output);
  });
}
