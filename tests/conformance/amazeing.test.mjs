// Students' own configs and mazes, against the verdicts of an independent checker.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../package/support/cli.mjs';
import { sharedData } from './shared.mjs';

const tw = await load();

function expected(kind) {
  const folder = path.join(sharedData, 'amazeing', kind);
  const table = readFileSync(path.join(folder, 'expected.tsv'), 'utf8');
  const [names, ...rows] = table
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => ({
    ...Object.fromEntries(names.map((name, i) => [name, row[i]])),
    fullName: path.join(folder, row[0]),
  }));
}

const inMazeCells = ({ x, y }) => `${(x - 1) / 2},${(y - 1) / 2}`;

test.each(expected('configs'))('config $file is $verdict', (row) => {
  const cwd = scratchFolder();
  const { status, stderr } = cli(['maze', '--config', row.fullName], { cwd });
  if (row.verdict !== 'ok') {
    const key = row.verdict.replace('out_of_bounds_', '');
    expect(status).toBe(1);
    expect(stderr).toContain(`${key} (${row[key.toLowerCase()]}) is out of bounds`);
    expect(readdirSync(cwd)).toEqual([]);
    return;
  }
  expect(status, stderr).toBe(0);
  const text = readFileSync(path.join(cwd, row.output_file), 'utf8');
  const rows = `([0-9A-F]{${row.width}}\\n){${row.height}}`;
  expect(text).toMatch(new RegExp(`^${rows}\\n${row.entry}\\n${row.exit}\\n[NESW]+\\n$`));
  const { faults, closedCells, loops } = tw.checkHex(text);
  expect({ faults, closedCells }).toEqual({ faults: [], closedCells: 18 });
  if (/true/i.test(row.perfect)) expect(loops).toBe(0);
  else expect(loops).toBeGreaterThanOrEqual(2);

  const config = readFileSync(row.fullName, 'utf8');
  const { seed } = tw.parseMazeConfig(config).options;
  expect(seed).toBe(['-', 'None'].includes(row.seed) ? undefined : row.seed);
  expect(stderr.includes('Did you mean kruskal?')).toBe(config.includes('Kruksal'));
});

test.each(expected('mazes'))('maze $file gets its verdict', (row) => {
  const text = readFileSync(row.fullName, 'utf8');
  const report = tw.checkHex(text);
  const level = tw.parse(text);
  const count = (rule) => report.faults.find((fault) => fault.rule === rule)?.count ?? 0;
  const found = {
    width: report.columns,
    height: report.rows,
    entry: inMazeCells(level.start),
    exit: inMazeCells(level.exit),
    incoherent_walls: count('walls'),
    open_border_walls: count('border'),
    closed_cells: report.closedCells,
    unreachable_cells: count('connected'),
    loops: report.loops,
    dead_ends: report.deadEnds,
    open_3x3: count('open-block'),
    path_len: report.statedLength,
    path_valid: 1 - count('path'),
    bfs_len: report.shortestLength,
    path_shortest: 1 - count('path') - count('shortest'),
  };
  for (const [name, value] of Object.entries(found)) expect(String(value), name).toBe(row[name]);

  const { status, stderr } = cli(['solve', row.fullName]);
  expect(status).toBe(report.faults.length > 0 ? 1 : 0);
  for (const { message } of report.faults) expect(stderr).toContain(message.replace(/^line /, ':'));
});
