import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

/** Serves the built page under a sub-path, on a loopback port that the system picks. */
export async function servePage() {
  const server = await preview({
    root: fileURLToPath(new URL('../../../web', import.meta.url)),
    base: '/games/tilewright/',
    // No fallback to index.html, as on a static host.
    appType: 'mpa',
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { address: server.resolvedUrls.local[0], close: () => server.close() };
}
