import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  copied,
  hashOf,
  levelOf,
  linkOf,
  openFile,
  root,
  runInNode,
  tw,
} from './support/actions.mjs';
import {
  button,
  enter,
  expect,
  fingerprint,
  map,
  notice,
  open,
  press,
  test,
} from './support/page.mjs';

const tabs = ['Path', 'Dungeon', 'Walk', 'Cave', 'Maze'];

async function fingerprintFromCli(page) {
  await button(page, 'CLI').click();
  const line = (await copied(page, 'Copy')).trim().replace('npx tilewright', 'node dist/cli.js');
  await button(page, 'npm').click();
  const json = execFileSync('sh', ['-c', `${line} --format json`], { cwd: root, stdio: 'pipe' });
  return tw.fingerprint(tw.parse(String(json)));
}

async function expectOneLevel(page) {
  const shown = await fingerprint(page);
  expect(tw.fingerprint(await levelOf(page))).toBe(shown);
  expect(runInNode(await copied(page, 'Copy'))).toBe(shown);
  expect(await fingerprintFromCli(page)).toBe(shown);
  await page.reload();
  expect(await fingerprint(page)).toBe(shown);
}

for (const tab of tabs) {
  test(`${tab}: picture, link, code and command are one level`, async ({ page }) => {
    await open(page, tab);
    await page.getByRole('region', { name: 'Presets' }).getByRole('button').last().click();
    await expectOneLevel(page);
  });
}

test('a seed stays text in the link, the code and the command', async ({ page }) => {
  await open(page, 'Maze');
  for (const seed of ['007', `-it's "$HOME" \`é\` \\ */`]) {
    await enter(page, 'Seed', seed);
    expect((await linkOf(page)).recipe.options.seed).toBe(seed);
    await expectOneLevel(page);
  }
});

test('passes go into the link, the code and the command', async ({ page }) => {
  await open(page, 'Cave');
  const plain = await fingerprint(page);
  await page.getByText('Passes').click();
  await press(page, 'Erode');
  await expect(page.getByLabel('Keep connected')).toBeChecked();
  await press(page, 'Connect');
  expect((await linkOf(page)).recipe.passes.map(({ pass }) => pass)).toEqual(['erode', 'connect']);
  await expectOneLevel(page);
  await page.getByText('Passes (2)').click();
  await press(page, 'Remove pass 2');
  await press(page, 'Remove pass 1');
  expect(await fingerprint(page)).toBe(plain);
});

test('New adds a history entry, and typing replaces it', async ({ page }) => {
  await open(page, 'Dungeon');
  const first = await fingerprint(page);
  await press(page, 'New');
  await enter(page, 'Width', 50);
  await enter(page, 'Seed', 'typed');
  const typed = await fingerprint(page);
  await page.goBack();
  await expect(map(page)).toHaveAttribute('data-fingerprint', first);
  await page.goForward();
  await expect(map(page)).toHaveAttribute('data-fingerprint', typed);
  await expect(page.getByLabel('Seed')).toHaveValue('typed');
});

test('Share copies a link that keeps the solution and the heat', async ({ page }) => {
  await open(page, 'Maze');
  await press(page, 'Heat');
  const shown = await fingerprint(page);
  const link = await copied(page, 'Share');
  await page.goto('about:blank');
  await page.goto(link);
  expect(await fingerprint(page)).toBe(shown);
  await expect(button(page, 'Heat')).toHaveAttribute('aria-pressed', 'true');
});

test('a link keeps its level when a default has changed since', async ({ page }) => {
  const { recipe } = tw.generate('maze', { seed: 'old', braid: 0.5 });
  await page.goto(`./${hashOf({ recipe, chosen: { options: { seed: 'old' }, passes: [] } })}`);
  expect(await fingerprint(page)).toBe(recipe.fingerprint);
  await expectOneLevel(page);
});

test('a pasted link wins over an address that the page writes just then', async ({ page }) => {
  const { recipe } = tw.generate('maze', { seed: 'pasted' });
  await open(page);
  await page.evaluate(
    (hash) => {
      const own = location.hash;
      location.hash = hash;
      history.replaceState(null, '', own);
    },
    hashOf({ recipe, chosen: recipe }),
  );
  await expect(map(page)).toHaveAttribute('data-fingerprint', recipe.fingerprint);
  expect((await linkOf(page)).recipe.fingerprint).toBe(recipe.fingerprint);
});

test('the sample links of version 1 still open', async ({ page }) => {
  const samples = JSON.parse(
    readFileSync(new URL('../data/stored/links-v1.json', import.meta.url)),
  );
  for (const sample of samples) {
    await page.goto(`./${sample.hash}`);
    await expect(map(page)).toHaveAttribute('data-fingerprint', sample.fingerprint);
    await expect(notice(page)).toHaveCount(0);
  }
});

test('a saved level opens with its generator and its options', async ({ page }) => {
  const level = tw.generate('dungeon', { seed: 'saved', locks: 2 });
  await open(page);
  await openFile(page, 'saved.json', tw.format(level, 'json'));
  await expect(map(page)).toHaveAttribute('data-fingerprint', tw.fingerprint(level));
  await expect(page.getByLabel('Locks', { exact: true })).toHaveValue('2');
});

test('a typed map opens, and has a link and code of its own', async ({ page }) => {
  const text = '#######\r\n#S..#.#\r\n#.#..E#\r\n#######\r\n';
  await open(page);
  await openFile(page, 'typed.txt', text);
  await expect(map(page)).toHaveAttribute('data-fingerprint', tw.fingerprint(tw.parse(text)));
  await expectOneLevel(page);
});

test('a file that is no level is named, and the map stays', async ({ page }) => {
  await open(page);
  const before = await fingerprint(page);
  await openFile(page, 'notes.json', '{"width": ');
  await expect(notice(page)).toContainText('notes.json');
  expect(await fingerprint(page)).toBe(before);
  await openFile(page, 'typed.txt', '#####\n#S.E#\n#####');
  await expect(notice(page)).toHaveCount(0);
});

test('a tab keeps its settings while an opened file is shown', async ({ page }) => {
  await open(page, 'Cave');
  await enter(page, 'Width', 33);
  const cave = await fingerprint(page);
  await openFile(page, 'typed.txt', '#####\n#S.E#\n#####');
  await expect(map(page)).not.toHaveAttribute('data-fingerprint', cave);
  await press(page, 'Cave');
  expect(await fingerprint(page)).toBe(cave);
});

test('an opened map says whether it can be solved, and has a key only then', async ({ page }) => {
  await open(page);
  for (const [row, fact, hasKey] of [
    ['#S..E#', 'exit 3 steps away', true],
    ['#S.#E#', 'no way to the exit', false],
    ['#....#', 'no start or exit', false],
  ]) {
    await openFile(page, 'typed.txt', `######\n${row}\n######`);
    await expect(page.locator('.facts')).toHaveText(`6 × 3 cells, ${fact}.`);
    await button(page, 'Export').click();
    await expect(page.getByLabel('Answer keys')).toBeEnabled({ enabled: hasKey });
    await page.keyboard.press('Escape');
  }
});
