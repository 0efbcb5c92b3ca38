import { type Command, Option } from 'commander';
import {
  type Described,
  type Description,
  type LevelLike,
  type PassName,
  type Tilewright,
  TilewrightError,
} from 'tilewright';
import { type Flags, optionName, parseValue } from './flags.js';
import { parseName } from './values.js';

export type PassRequest = { name: string; options: Flags };

/** `smooth`, or `smooth:times=2,other=value`. Core refuses what it does not know. */
function parsePass(text: string, passes: Described[]): PassRequest {
  const [typedName, ...settings] = text.split(/[:,](?=[\w-]+(?:=|,|$))/);
  const name = parseName(
    typedName,
    passes.map((pass) => pass.name),
  );
  const known = passes.find((pass) => pass.name === name)?.options;
  const entries = settings.map((setting) => {
    const [key, ...parts] = setting.split('=');
    const option = known?.find((each) => each.name === optionName(key));
    return [
      optionName(key),
      option && parts.length > 0 ? parseValue(parts.join('='), option) : true,
    ];
  });
  return { name, options: Object.fromEntries(entries) };
}

export function addPassFlag(command: Command, { passes }: Description): void {
  const usages = passes.map(({ name, options }) =>
    options.length > 0 ? `${name}[:${options.map((option) => option.name).join(',')}]` : name,
  );
  command.addOption(
    new Option(
      '--pass <name[:option=value,...]>',
      `Changes the level afterwards; repeat it for several (${usages.join(', ')})`,
    ).argParser((text, earlier: PassRequest[] = []) => [...earlier, parsePass(text, passes)]),
  );
}

export function applyPasses<Subject extends LevelLike>(
  tw: Tilewright,
  level: Subject,
  passes: PassRequest[] = [],
): Subject {
  let result: LevelLike = level;
  for (const { name, options } of passes) {
    try {
      result = tw.apply(result, name as PassName, options as never);
    } catch (error) {
      if (!(error instanceof TilewrightError) || error.option === 'pass') throw error;
      // A pass's option may share its name with a flag of the generator, which is not at fault.
      throw new TilewrightError({
        ...error.toJSON(),
        file: '--pass',
        message: `--pass ${name}: ${error.message}`,
        fixes: [],
      });
    }
  }
  return result as Subject;
}
