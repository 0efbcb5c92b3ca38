import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { root } from './support/cli.mjs';
import { npm, packedProject, writeFiles } from './support/packed.mjs';

const project = packedProject();
const tw = await load();
const expected = tw.fingerprint(tw.generate('dungeon', { seed: 'fox' }));
const print = `(tw) => console.log(tw.fingerprint(tw.generate('dungeon', { seed: 'fox' })))`;

function runScript(name, code) {
  writeFiles(project, { [name]: code });
  const options = { cwd: project, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [name], options);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

function typeErrors(code, compilerOptions) {
  const strict = { strict: true, noEmit: true, target: 'ES2022', types: [], skipLibCheck: false };
  writeFiles(project, {
    'typed.ts': code,
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...strict, ...compilerOptions },
      files: ['typed.ts'],
    }),
  });
  const tsc = path.join(root, 'node_modules/.bin/tsc');
  const { status, stdout } = spawnSync(tsc, ['--pretty', 'false'], { cwd: project });
  return status === 0 ? undefined : String(stdout);
}

test('the package brings no dependency and runs nothing when it is installed', () => {
  const modules = path.join(project, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['tilewright']);
  const { scripts } = JSON.parse(readFileSync(path.join(modules, 'tilewright/package.json')));
  expect(Object.keys(scripts).filter((name) => name.endsWith('install'))).toEqual([]);
});

test('Node can import it', () => {
  expect(runScript('a.mjs', `import { load } from 'tilewright'; load().then(${print});`)).toBe(
    expected,
  );
});

test('Node can require it', () => {
  expect(runScript('a.cjs', `require('tilewright').load().then(${print});`)).toBe(expected);
});

test('load takes a path, a URL, bytes or a compiled module', () => {
  const code = `
    import { readFileSync } from 'node:fs';
    import { fileURLToPath } from 'node:url';
    import { load } from 'tilewright';
    const url = new URL(import.meta.resolve('tilewright/tilewright.wasm'));
    const bytes = new Uint8Array(readFileSync(url));
    const module = await WebAssembly.compile(bytes);
    for (const source of [fileURLToPath(url), url, url.href, bytes, bytes.buffer, module]) {
      await load(source).then(${print});
    }`;
  expect(runScript('sources.mjs', code).split('\n')).toEqual(Array(6).fill(expected));
});

test('load rejects a missing file or one that is not ours, and works afterwards', () => {
  const code = `
    import { load, TilewrightError } from 'tilewright';
    const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
    for (const source of ['gone.wasm', 'package.json', emptyModule, 42]) {
      await load(source).catch((error) => console.log(error instanceof TilewrightError, error.message));
    }
    await load().then(${print});`;
  expect(runScript('missing.mjs', code).split('\n')).toEqual([
    expect.stringMatching(/^true Could not load tilewright.wasm from gone.wasm: .*no such file/),
    ...Array(3).fill(expect.stringMatching(/^true Could not load tilewright.wasm from /)),
    expected,
  ]);
});

const typedUse = `
  import { type Level, load, TilewrightError } from 'tilewright';
  const tw = await load();
  const level: Level = tw.generate('maze', { seed: 1, columns: 8, algorithm: 'wilson' });
  export const cost: number | undefined = tw.findPath(level, level.start, level.exit)?.cost;
  export const text: string = tw.format(tw.generate(level.recipe), 'hex');
  export const deadEnds: number | undefined = level.stats.deadEnds;
  export const seed: string | undefined = level.recipe.options?.seed;
  for (const { name } of tw.describe().generators) tw.generate(name);
  for (const { name } of tw.describe().passes) tw.apply(level, name);
  for (const format of tw.describe().formats) if (format.writes) tw.format(level, format.name);
  tw.generate('path', { startY: undefined, tiles: ['small-line'] as const });
  tw.tileFromStroke([{ x: 0, y: 0 }, { x: 1, y: 0 }] as const);
  export const fixesOf = (error: unknown) => (error instanceof TilewrightError ? error.fixes : []);
`;

test.each([
  { module: 'NodeNext', lib: ['ES2022'] },
  { module: 'ESNext', moduleResolution: 'Bundler', exactOptionalPropertyTypes: true },
])('strict TypeScript accepts it with module $module', (compilerOptions) => {
  expect(typeErrors(typedUse, compilerOptions)).toBeUndefined();
});

test('a misspelt option, choice or generator is a compile error', () => {
  const slips = [
    `tw.generate('maze', { colums: 8 });`,
    `tw.generate('maze', { algorithm: 'primm' });`,
    `tw.generate('dungeon', { columns: 8 });`,
    `tw.generate('mazes');`,
    `tw.findPath(level, level.start, level.exit, { diagonal: 'always' });`,
    `tw.parse('').start.x;`,
  ];
  const errors = typeErrors(typedUse + slips.join('\n'), { module: 'NodeNext' });
  const lines = [...errors.matchAll(/^typed\.ts\((\d+),/gm)].map(([, line]) => Number(line));
  expect(lines).toEqual(slips.map((_, i) => typedUse.split('\n').length + i));
  expect(errors).toContain('colums');
});

test.each([
  { flags: [], axis: 0, from: 0, to: 23 },
  { flags: ['-rtl'], axis: 0, from: 23, to: 0 },
  { flags: ['-ttb'], axis: 1, from: 0, to: 17 },
  { flags: ['-btt'], axis: 1, from: 17, to: 0 },
])('npx tilewright path $flags crosses the grid with a folder of tiles', (row) => {
  cpSync(path.join(root, 'tiles'), path.join(project, 'my tiles'), { recursive: true });
  const command = ['path', '-tiles', 'my tiles', '-width', '24', '-height=18', '-seed', '1'];
  const report = npm(['exec', '--offline', '--', 'tilewright', ...command, ...row.flags], project);
  expect(report).toContain('Solution found!');
  const along = [...report.matchAll(/^ {2}\((\d+),(\d+)\) [A-Z_]+ \[/gm)].map((match) =>
    Number(match[1 + row.axis]),
  );
  expect([along[0], along.at(-1)]).toEqual([row.from, row.to]);
});
