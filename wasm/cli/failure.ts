import type { Command } from 'commander';
import { TilewrightError } from 'tilewright';
import { displayName } from './files/read.js';
import { type Flags, flagName } from './flags.js';

/**
 * Core's message with options called by their flags: the one at fault where it opens the message,
 * and any of several words, which cannot be mistaken for prose. Quoted text is the user's own.
 */
function inFlagTerms({ message, option, file, line }: TilewrightError, command?: Command): string {
  if (file !== undefined) return message;
  const mask: string | undefined = command?.opts().mask;
  if (option === 'mask' && mask !== undefined && line !== undefined) {
    // Core was given the picture, and not the name of its file.
    return `${displayName(mask)}:${message.replace(/^line /, '')}`;
  }
  const flags = new Set(command?.options.map((flag) => flag.long));
  return message.replace(/"(?:[^"\\]|\\.)*"|\b[a-z][A-Za-z]*\b/g, (word, offset) => {
    const isName = /[A-Z]/.test(word) || (offset === 0 && word === option);
    return isName && flags.has(flagName(word)) ? flagName(word) : word;
  });
}

function shellWord(value: unknown): string {
  const isPoint =
    typeof value === 'object' && value !== null && Object.keys(value).join() === 'x,y';
  if (isPoint) return Object.values(value).join();
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return /^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Options as they would be typed. */
function flagsFor(options: Flags): string {
  return Object.entries(options)
    .map(([name, value]) =>
      value === undefined ? `(without ${flagName(name)})` : `${flagName(name)} ${shellWord(value)}`,
    )
    .join(' ');
}

/** The flags that stand for an option without having its name. */
const shorthands: Record<string, string> = {
  routes: 'route',
  weights: 'weight',
  minLength: 'length',
  maxLength: 'length',
};

/** A fix as changes to the flags that were typed, which are the only ones that can be left out. */
function changesFor(fix: Flags, given: Flags): Flags {
  const changes: Flags = {};
  const removals: Flags = {};
  for (const [name, value] of Object.entries(fix)) {
    if (value !== undefined) changes[name] = value;
    else if (name in given) removals[name] = undefined;
    const shorthand = shorthands[name];
    // A bound goes over `--length`, whereas `--route` and `--weight` clash with their options.
    const isOverridden = shorthand === 'length' && value !== undefined;
    if (shorthand in given && !isOverridden) removals[shorthand] = undefined;
  }
  return { ...changes, ...removals };
}

/** Prints the cause and any fixes, with no stack trace, and makes the exit status non-zero. */
export function reportFailure(error: unknown, command?: Command): void {
  process.exitCode = 1;
  if (!(error instanceof TilewrightError)) {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    return;
  }
  console.error(`error: ${inFlagTerms(error, command)}`);
  if (error.fixes.length > 0) console.error('These work:');
  for (const { label, options } of error.fixes) {
    console.error(`  ${label}: ${flagsFor(changesFor(options, command?.opts() ?? {}))}`);
  }
}
