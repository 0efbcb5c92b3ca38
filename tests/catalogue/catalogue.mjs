// The seed catalogue: for each generator, recipes with the fingerprint that each must give, and one
// level as a picture. Native code, Node and the browsers are all held to it.

import { readdirSync, readFileSync } from 'node:fs';

export const catalogueFile = (name) => new URL(name, import.meta.url);

export function catalogueRecipes() {
  return readdirSync(catalogueFile('.'))
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => JSON.parse(readFileSync(catalogueFile(file), 'utf8')));
}

export function pictureOf({ width, cells }) {
  return Array.from(cells, (cell, i) => `${'.#~+,'[cell]}${(i + 1) % width ? '' : '\n'}`).join('');
}
