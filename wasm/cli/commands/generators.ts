import type { Command } from 'commander';
import {
  type Description,
  type GeneratorName,
  type Level,
  type Tilewright,
  TilewrightError,
} from 'tilewright';
import { batch, checkCount, maxCount } from '../batch.js';
import { readText } from '../files/read.js';
import { checkNotInput } from '../files/write.js';
import { addOptionFlags, type Flags } from '../flags.js';
import { addOutputFlags, emit, splitOutputFlags } from '../output.js';
import { addPassFlag, applyPasses, type PassRequest } from '../passes.js';
import { parseName, parseNumber } from '../values.js';
import { mazeExtras } from './amazeing.js';
import type { GeneratorExtras, Plan } from './extras.js';
import { pathExtras } from './path.js';

type Job = { generator: GeneratorName; extras?: GeneratorExtras; description: Description };

async function run(
  tw: Tilewright,
  { generator, extras, description }: Job,
  flags: Flags,
): Promise<void> {
  const [asked, { count: countFlag, pass, ...own }] = splitOutputFlags(flags, description);
  const count = countFlag === undefined ? undefined : checkCount(countFlag);
  const plan: Plan = extras?.plan(own) ?? { options: own };
  const isAsPlanned = !('output' in flags) && (asked.format ?? plan.format) === plan.format;
  const file = isAsPlanned ? plan.output : asked.file;
  const output = { ...asked, file, format: asked.format ?? plan.format };
  for (const input of [own.mask, own.config]) checkNotInput(file, input);
  const isPlain = !output.format && !file && Object.keys(output.options).length === 0;
  if (count !== undefined && count > 1 && !file && (output.format ?? 'text') !== 'text') {
    throw new Error(`--count needs --output, as each ${output.format} level is a file of its own.`);
  }

  const options: Flags = { ...plan.options, seed: plan.options.seed ?? tw.newSeed() };
  if (typeof own.mask === 'string') options.mask = readText(own.mask, { fatal: true });
  function* levels(): Iterable<Level> {
    const built =
      count === undefined
        ? [tw.generate(generator, options)]
        : batch(tw, generator, options, count);
    for (const level of built) {
      yield applyPasses(tw, level, pass as PassRequest[] | undefined);
    }
  }

  const saySeed = () => plan.options.seed === undefined && console.error(`Seed: ${options.seed}`);
  try {
    if (isPlain && plan.report && !pass) {
      process.stdout.write(Array.from(levels(), plan.report).join('\n'));
    } else {
      await emit(tw, levels(), output, count);
      if (process.stdout.writable) saySeed();
    }
  } catch (error) {
    // Another seed might have worked, and the error's fixes were tried with this one.
    if (error instanceof TilewrightError && ['gave-up', 'impossible'].includes(error.code))
      saySeed();
    throw error;
  }
}

export function addGeneratorCommands(
  program: Command,
  tw: Tilewright,
  description: Description,
): void {
  const allExtras: Record<string, GeneratorExtras> = { path: pathExtras(tw), maze: mazeExtras(tw) };
  for (const { name, help, options, presets } of description.generators) {
    const extras: GeneratorExtras | undefined = allExtras[name];
    const command = program.command(name).description(help);
    const names = presets.map((preset) => preset.name);
    command.option(
      '--preset <name>',
      `Named options, which the others go over (${names.join(', ')})`,
      (text) => parseName(text, names),
    );
    addOptionFlags(
      command,
      options.filter((option) => !extras?.replaces?.includes(option.name)),
    );
    extras?.addFlags(command);
    addPassFlag(command, description);
    addOutputFlags(command, description);
    command.option(
      '--count <n>',
      `Makes this many different levels, in numbered files (1 to ${maxCount})`,
      parseNumber,
    );
    command.action((flags: Flags) =>
      run(tw, { generator: name as GeneratorName, extras, description }, flags),
    );
  }
}
