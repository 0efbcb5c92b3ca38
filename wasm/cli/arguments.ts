import type { Command, Option } from 'commander';

function flagsOf(command: Command): Option[] {
  return [...command.options, ...command.commands.flatMap(flagsOf)];
}

/** `-width` is `--width`, and `-o=a.txt` is `--output=a.txt`. */
function inLongForm(arg: string, flags: Option[]): string {
  if (/^-[a-z][a-z-]+(=|$)/.test(arg)) return `-${arg}`;
  const short = flags.find((flag) => flag.short && arg.startsWith(`${flag.short}=`));
  return short ? `${short.long}${arg.slice(2)}` : arg;
}

/**
 * The arguments as commander reads them. It would take the next flag for a value that was left out,
 * and so name a file or a seed after it.
 */
export function normalArguments(args: string[], program: Command): string[] {
  const flags = flagsOf(program);
  const flagOf = (word: string) => flags.find(({ long, short }) => word === long || word === short);
  const result: string[] = [];
  for (let i = 0; i < args.length; i++) {
    if (args[i] === '--') return [...result, ...args.slice(i)];
    const word = inLongForm(args[i], flags);
    result.push(word);
    if (!flagOf(word)?.required || i + 1 === args.length) continue;
    const value = args[++i];
    if (flagOf(inLongForm(value, flags).split('=')[0])) {
      throw new Error(`${word} needs a value. If ${value} is that value, write ${word}=${value}.`);
    }
    result.push(value);
  }
  return result;
}
