// Driven by describe(), so a new option is tested with no change here.

import { deflateSync } from 'node:zlib';
import { tw } from './support/actions.mjs';
import { button, expect, fingerprint, open, press, test } from './support/page.mjs';

const { generators, passes } = tw.describe();

/** As JSON, which has no NaN and reads 1e999 as infinity. */
const badOfKind = {
  integer: ['"3"', '2.7', `${2 ** 32 + 5}`],
  number: ['"0.5"'],
  boolean: ['"true"', '1'],
  choice: ['"no-such-choice"', '0'],
  text: ['3'],
  seed: ['2.7', '[1]'],
  point: ['"1,1"', '{"x":1.5,"y":1}', `{"x":${2 ** 32 + 1},"y":1}`],
  mask: ['7', '{"packed":"?"}'],
  custom: ['true', '2.7', '[null]'],
};

const outOfRange = ({ min, max }) => [min - 1, max + 1].filter(Number.isFinite);

/** A link for each bad value, and the name that its refusal must give. */
function badLinks(options, recipeWith) {
  return options.flatMap((option) => {
    const values = ['null', '1e999', ...badOfKind[option.kind], ...outOfRange(option)];
    const members = [...values.map((value) => [option.name, value]), [`${option.name}s`, 1]];
    return members.map(([name, value]) => {
      const recipe = { version: 1, passes: [], ...recipeWith({ [name]: 'BAD' }) };
      const link = JSON.stringify({ recipe, chosen: recipe }).replaceAll('"BAD"', value);
      return { name, value, hash: `#v1.${deflateSync(link).toString('base64url')}` };
    });
  });
}

/** Runs in the page, as a round trip for each of hundreds of links would be slow. */
async function noticesFor(links) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve));
    return find();
  };
  const said = [];
  for (const link of links) {
    location.replace(link.hash);
    const notice = await until(() => document.querySelector('.notice'));
    said.push({ ...link, message: notice.textContent });
    notice.querySelector('button').click();
    await until(() => !notice.isConnected);
  }
  return said;
}

test('a link with a bad option names it, and leaves the level on screen', async ({ page }) => {
  const cave = { generator: 'cave', options: { seed: 1, width: 16, height: 16 } };
  const links = [
    ...generators.flatMap(({ name, options }) =>
      badLinks(options, (bad) => ({ generator: name, options: { seed: 1, ...bad } })),
    ),
    ...passes.flatMap(({ name, options }) =>
      badLinks(options, (bad) => ({ ...cave, passes: [{ pass: name, options: bad }] })),
    ),
  ];
  await open(page, 'Dungeon');
  const before = await fingerprint(page);
  const said = await page.evaluate(noticesFor, links);
  expect(said.filter(({ name, message }) => !message.includes(name))).toEqual([]);
  expect(await fingerprint(page)).toBe(before);
  await page.reload();
  expect(await fingerprint(page)).toBe(before);
});

/** Types each bad number into each of the options' boxes within `scope`, and then undoes. */
async function expectBoxesToRefuse(page, scope, options) {
  const before = await fingerprint(page);
  const hasBox = ({ kind, min }) => kind === 'integer' || kind === 'point' || min !== undefined;
  for (const option of options.filter(hasBox)) {
    const label = new RegExp(`^${option.name.replace(/[A-Z]/g, ' $&')}( x)?$`, 'i');
    const box = scope.getByLabel(label);
    const usual = await box.inputValue();
    for (const [typed, read] of [['2.7'], [`${2 ** 32 + 5}`], ['1e999', 'NaN']]) {
      await box.selectText();
      await page.keyboard.type(`${typed}\n`);
      await expect(page.getByRole('alert')).toContainText(
        new RegExp(`${option.name}.*${read ?? typed}`),
      );
    }
    await button(page, 'Undo').dispatchEvent('click');
    await expect(box).toHaveValue(usual);
    await expect(page.locator('input:invalid')).toHaveCount(0);
  }
  expect(await fingerprint(page)).toBe(before);
}

for (const { name, options } of generators) {
  test(`${name}: each box refuses a bad number by name`, async ({ page }) => {
    await open(page);
    await page.getByRole('navigation').getByRole('button', { name }).click();
    await page.getByText('More', { exact: true }).click();
    await expectBoxesToRefuse(page, page.getByRole('complementary'), options);
  });
}

test('each box of a pass refuses a bad number by name', async ({ page }) => {
  await open(page, 'Cave');
  await page.getByText('Passes').click();
  for (const { help, options } of passes) {
    await page.getByTitle(help, { exact: true }).click();
    await expectBoxesToRefuse(page, page.getByRole('region', { name: 'Pass 1' }), options);
    await press(page, 'Remove pass 1');
  }
});
