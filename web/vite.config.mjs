import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let web/dist be served from any folder.
  base: './',
  worker: { format: 'es' },
  build: { target: 'es2022', modulePreload: { polyfill: false } },
});
