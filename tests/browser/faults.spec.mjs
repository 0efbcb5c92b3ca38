import { hashOf, linkOf, prefixWorkers, tw } from './support/actions.mjs';
import {
  button,
  enter,
  expect,
  fingerprint,
  notice,
  open,
  press,
  settled,
  test,
} from './support/page.mjs';

async function expectToGoOn(page) {
  await press(page, 'Maze');
  const before = await fingerprint(page);
  await press(page, 'New');
  expect(await fingerprint(page)).not.toBe(before);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

/** Makes the workers run `code` before each job that asks for the given seed. */
function sabotage(page, seed, code) {
  const trap = `addEventListener('message', (event) => {
    if (event.data.args[0]?.options?.seed !== '${seed}') return;
    event.stopImmediatePropagation();
    ${code}
  })`;
  return prefixWorkers(page, trap);
}

const { recipe } = tw.generate('dungeon', { seed: 'a' });
const chosen = { options: { seed: 'a' }, passes: [] };
const withOptions = (options) =>
  hashOf({ recipe: { ...recipe, options }, chosen: { options, passes: [] } });

const badLinks = {
  'cut short': [hashOf({ recipe, chosen }).slice(0, -20), /damaged/],
  'of other text': ['#section-2', /damaged/],
  'without a recipe': [hashOf({ chosen }), /damaged/],
  'from a later version': ['#v2.abc', /newer Tilewright/],
  'too long': [`#v1.${'a'.repeat(70_000)}`, /limit of 64000/],
  'that inflates without end': [hashOf({ padding: ' '.repeat(30e6) }), /limit of 20 MiB/],
  'past the size limit': [withOptions({ width: 1e5, height: 1e5 }), /limit/],
  'with options of the wrong type': [withOptions({ width: { x: [] } }), /width/],
  'with an unknown generator': [hashOf({ recipe: { ...recipe, generator: 'x' }, chosen }), /"x"/],
};

for (const [name, [hash, message]] of Object.entries(badLinks)) {
  test(`a link ${name} gets a message and the opening level`, async ({ page }) => {
    await page.goto(`./${hash}`);
    await expect(notice(page)).toContainText(message);
    expect((await linkOf(page)).recipe.generator).toBe('path');
  });
}

test('a damaged link pasted into an open page leaves its level', async ({ page }) => {
  await open(page, 'Cave');
  const before = await fingerprint(page);
  await page.evaluate(() => location.assign('#v1.broken'));
  await expect(notice(page)).toContainText('damaged');
  expect((await linkOf(page)).recipe.fingerprint).toBe(before);
  await expectToGoOn(page);
});

test('text from a link stays text', async ({ page }) => {
  const markup = '<img src=x onerror="document.title=1">';
  await page.goto(`./${withOptions({ seed: markup })}`);
  await expect(page.getByLabel('Seed')).toHaveValue(markup);
  await page.goto(`./${withOptions({ [markup]: 1 })}`);
  await expect(notice(page)).toContainText('<img src=x');
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test('a request past a limit keeps the last map, and Undo returns to it', async ({ page }) => {
  await open(page, 'Cave');
  const before = await fingerprint(page);
  await enter(page, 'Width', 5_000_000);
  await expect(page.getByRole('alert')).toContainText('limit');
  expect(await fingerprint(page)).toBe(before);
  await expect(page.locator('canvas.dimmed')).toHaveCount(1);
  await press(page, 'Undo');
  await expect(page.getByLabel('Width', { exact: true })).toHaveValue('72');
  await expectToGoOn(page);
});

test('a missing .wasm is named, and trying again works once it is there', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/tilewright\.wasm.*404/);
  await page.unroute('**/*.wasm');
  await press(page, 'Try again');
  await expectToGoOn(page);
});

test('a link outlives a missing .wasm', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ body: '<!doctype html>' }));
  await page.goto(`./${hashOf({ recipe, chosen })}`);
  await expect(page.getByRole('alert')).toContainText('tilewright.wasm');
  await page.unroute('**/*.wasm');
  await press(page, 'Try again');
  expect(await fingerprint(page)).toBe(recipe.fingerprint);
});

test('a worker that dies is reported and replaced', async ({ page }) => {
  await sabotage(page, 'fatal', "throw new Error('out of memory');");
  await open(page);
  await enter(page, 'Seed', 'fatal');
  await expect(page.getByRole('alert')).toContainText('stopped');
  await enter(page, 'Seed', 'well');
  await expectToGoOn(page);
});

test('a slow job leaves the controls live, and can be cancelled or overtaken', async ({ page }) => {
  await sabotage(page, 'slow', 'for (;;);');
  await open(page, 'Dungeon');
  const before = await fingerprint(page);
  await page.getByLabel('Seed').fill('slow');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'CLI').click();
  await expect(page.locator('pre')).toContainText('npx tilewright dungeon');
  await press(page, 'Cancel');
  await expect(page.getByLabel('Seed')).toHaveValue('amber-fox');
  expect(await fingerprint(page)).toBe(before);

  await page.getByLabel('Seed').fill('slow');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByLabel('Seed').fill('quick');
  await settled(page);
  expect((await linkOf(page)).recipe.options.seed).toBe('quick');
});

test('a part that fails to download is reported', async ({ page }) => {
  await open(page);
  await page.route('**/variations-*.js', (route) => route.abort());
  await button(page, 'Variations').click();
  await expect(notice(page)).toContainText('did not load');
  await expectToGoOn(page);
});
