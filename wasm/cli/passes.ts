import { type Command, Option } from 'commander';
import type { Description, LevelLike, PassName, Tilewright } from 'tilewright';
import { type Flags, optionName } from './flags.js';
import { parseJsonOrText, parseName } from './values.js';

export type PassRequest = { name: string; options: Flags };

/** `smooth`, or `smooth:times=2,other=value`. */
function parsePass(text: string, names: string[]): PassRequest {
  const [name, ...settings] = text.split(/[:,](?=[\w-]+(?:=|,|$))/);
  const entries = settings.map((setting) => {
    const [key, ...value] = setting.split('=');
    return [optionName(key), value.length > 0 ? parseJsonOrText(value.join('=')) : true];
  });
  return { name: parseName(name, names), options: Object.fromEntries(entries) };
}

export function addPassFlag(command: Command, { passes }: Description): void {
  const names = passes.map(({ name }) => name);
  const usages = passes.map(({ name, options }) =>
    options.length > 0 ? `${name}[:${options.map((option) => option.name).join(',')}]` : name,
  );
  command.addOption(
    new Option(
      '--pass <name[:option=value,...]>',
      `Changes the level afterwards; repeat it for several (${usages.join(', ')})`,
    ).argParser((text, earlier: PassRequest[] = []) => [...earlier, parsePass(text, names)]),
  );
}

export function applyPasses<Subject extends LevelLike>(
  tw: Tilewright,
  level: Subject,
  passes: PassRequest[] = [],
): Subject {
  let result: LevelLike = level;
  for (const { name, options } of passes) {
    result = tw.apply(result, name as PassName, options as never);
  }
  return result as Subject;
}
