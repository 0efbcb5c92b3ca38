import { expect, test } from '@playwright/test';
import { catalogueRecipes } from '../catalogue/catalogue.mjs';
import { serveCatalogue } from '../catalogue/serve.mjs';

test('Chromium gives every level of the seed catalogue', async ({ page }) => {
  const { address, fingerprints } = await serveCatalogue();
  await page.goto(address);
  expect(await fingerprints).toEqual(catalogueRecipes().map((recipe) => recipe.fingerprint));
});
