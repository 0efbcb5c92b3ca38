import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, onTestFinished, test } from 'vitest';
import { cli, cliPath, scratchFolder } from './support/cli.mjs';

const tw = await load();

test('piped keys replay a game, and the last screen has a status line and a legend', () => {
  const { stdout, status } = cli(['play', '--seed', 'fox'], {
    input: 'dS\x1b[D\x1bOAx f\r\n',
  });
  const { tick, player } = ['right', 'down', 'left', 'up', 'wait', 'freeze'].reduce(
    (game, action) => tw.stepGame(game, action),
    tw.newGame({ seed: 'fox' }),
  );
  expect(status).toBe(0);
  expect(stdout.split('\n')[player.y][player.x]).toBe('@');
  expect(stdout).toContain(`Health ${player.health}/20  Level 1/5  Freezes 1  Tick ${tick}`);
  expect(stdout).toMatch(/! chase.*\* frozen/);
  expect(stdout).not.toContain('\x1b');
});

test('a level from a file can be won', () => {
  const file = path.join(scratchFolder(), 'hall.txt');
  writeFileSync(file, '#####\n#S.E#\n#####\n');
  expect(cli(['play', file], { input: 'ddd' }).stdout).toMatch(/Won\..*Tick 2\./);
  expect(cli(['play', file, '--health', '0']).stderr).toContain('--health');
});

/** Pipes that claim to be a terminal, and write each change of mode to standard error. */
const fakeTerminal = `
  import { writeSync } from 'node:fs';
  Object.assign(process.stdin, { isTTY: true, setRawMode: (on) => writeSync(2, 'raw ' + on + ';') });
  Object.assign(process.stdout, { isTTY: true, columns: 30, rows: 8 });
  process.on('SIGUSR2', () => { throw new Error('crash'); });`;

const endings = [
  ['Q', (child) => child.stdin.write('q'), 0],
  ['Ctrl-C', (child) => child.stdin.write('\x03'), 130],
  ['the end of input', (child) => child.stdin.end(), 0],
  ['SIGTERM', (child) => child.kill('SIGTERM'), 143],
  ['SIGHUP', (child) => child.kill('SIGHUP'), 129],
  ['a crash', (child) => child.kill('SIGUSR2'), 1],
];

test.skipIf(process.platform === 'win32').each(endings)(
  'the terminal is restored after %s',
  async (_, end, expectedStatus) => {
    const preload = `data:text/javascript,${encodeURIComponent(fakeTerminal)}`;
    const child = spawn(process.execPath, ['--import', preload, cliPath, 'play']);
    onTestFinished(() => child.kill());
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].on('data', (text) => {
        output[name] += text;
      });
    }
    await expect.poll(() => output.stdout, { timeout: 20_000 }).toContain('Health');
    end(child);
    const [status] = await once(child, 'close');
    expect(status).toBe(expectedStatus);
    expect(output.stderr).toMatch(/^raw true;raw false;/);
    expect(output.stdout).toContain('\x1b[?25h\x1b[?1049l');
  },
);
