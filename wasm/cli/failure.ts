import { TilewrightError } from 'tilewright';
import { flagsFor } from './flags.js';

/** Prints the cause and any fixes, with no stack trace, and makes the exit status non-zero. */
export function reportFailure(error: unknown): void {
  const lines = [`error: ${error instanceof Error ? error.message : String(error)}`];
  if (error instanceof TilewrightError && error.fixes.length > 0) {
    lines.push(
      'These work:',
      ...error.fixes.map((fix) => `  ${fix.label}: ${flagsFor(fix.options)}`),
    );
  }
  console.error(lines.join('\n'));
  process.exitCode = 1;
}
