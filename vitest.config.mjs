import { defineConfig } from 'vitest/config';

const project = (name) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.mjs`],
    // Nothing here is a timed test; these only stop a hang.
    testTimeout: 300_000,
    hookTimeout: 900_000,
    // The built package is tested as Node loads it, with no transform.
    server: { deps: { external: [/\/dist\//] } },
  },
});

export default defineConfig({ test: { projects: [project('package'), project('conformance')] } });
