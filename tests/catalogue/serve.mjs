import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { catalogueRecipes } from './catalogue.mjs';

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

const page = `<script type="module">
  import { load } from './browser.js';
  const tw = await load();
  const recipes = await (await fetch('recipes')).json();
  const body = JSON.stringify(recipes.map((recipe) => tw.fingerprint(tw.generate(recipe))));
  fetch('fingerprints', { method: 'POST', body });
</script>`;

/** Serves a page on loopback that makes the whole catalogue in any browser and sends it back. */
export async function serveCatalogue() {
  const files = {
    '/': ['text/html', page],
    '/browser.js': ['text/javascript', built('browser.js')],
    '/tilewright.wasm': ['application/wasm', built('tilewright.wasm')],
    '/recipes': ['application/json', JSON.stringify(catalogueRecipes())],
  };
  const server = createServer().listen(0, '127.0.0.1');
  const fingerprints = new Promise((resolve) => {
    server.on('request', async (request, response) => {
      if (request.method === 'POST') resolve(await json(request));
      const [type, body] = files[request.url] ?? ['text/plain', ''];
      response.setHeader('content-type', type).end(body);
    });
  }).finally(() => server.close());
  await once(server, 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, fingerprints };
}
