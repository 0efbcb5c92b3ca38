import type { Command, Option } from 'commander';

/** Lets a long flag be typed with one dash, as in `-width 30` or `-start-y=4`. */
export function withTwoDashes(args: string[], program: Command): string[] {
  const flagsOf = (command: Command): Option[] => [
    ...command.options,
    ...command.commands.flatMap(flagsOf),
  ];
  const takesValue = new Set(
    flagsOf(program).flatMap((flag) => (flag.required ? [flag.long, flag.short] : [])),
  );
  const result: string[] = [];
  let isValue = false;
  for (const arg of args) {
    const isLongFlag: boolean =
      !isValue && !result.includes('--') && /^-[a-z][a-z-]+(=|$)/.test(arg);
    const word: string = isLongFlag ? `-${arg}` : arg;
    isValue = !isValue && takesValue.has(word);
    result.push(word);
  }
  return result;
}
