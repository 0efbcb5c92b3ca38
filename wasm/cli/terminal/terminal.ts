// Borrows the whole terminal, and gives it back however the program ends.

import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Size } from './screen.js';

const useOwnScreen = '\x1b[?1049h\x1b[?25l';
const useShellScreen = '\x1b[?25h\x1b[?1049l';
const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export type Terminal = {
  /** Restores the terminal. It does so by itself on an exit, a crash or a signal. */
  release(): void;
  /** Stops the program as Ctrl-Z does, until the shell resumes it. */
  suspend(): void;
  draw(): void;
};

/** `linesFor` is asked for the screen on each `draw`, and when the window changes size. */
export function takeTerminal(linesFor: (size: Size) => string[]): Terminal {
  const { stdin, stdout } = process;
  let isTaken = false;

  function draw(): void {
    if (!isTaken) return;
    // A terminal that does not know its size reports zero.
    const lines = linesFor({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
    const rows = lines.map((line, row) => `\x1b[${row + 1}H\x1b[K${line}`);
    stdout.write(`\x1b[${lines.length}H\x1b[J${rows.join('')}`);
  }

  function take(): void {
    isTaken = true;
    stdin.setRawMode(true);
    stdout.write(useOwnScreen);
    draw();
  }

  function release(): void {
    if (!isTaken) return;
    isTaken = false;
    try {
      writeSync(stdout.fd, useShellScreen);
      stdin.setRawMode(false);
    } catch {
      // The terminal has been closed, so there is nothing to restore.
    }
  }

  /** Signals the whole job, as the terminal would, so that `npx` stops too. */
  function suspend(): void {
    if (process.platform === 'win32') return;
    release();
    process.kill(0, 'SIGTSTP');
    take();
  }

  process.on('exit', release);
  process.on('uncaughtExceptionMonitor', release);
  for (const signal of endingSignals) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  stdout.on('resize', draw);
  take();
  return { release, suspend, draw };
}
