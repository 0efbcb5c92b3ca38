import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { announce } from './shell.mjs';

export const cacheFolder = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'tilewright',
);

/**
 * A folder in the user's cache that `install` fills once for each set of versions. The marker is
 * written last, so an interrupted install is thrown away and done again.
 * @param {string} name
 * @param {string[]} versions
 * @param {(folder: string) => void} install It must create the folder.
 * @returns {string}
 */
export function cached(name, versions, install) {
  const key = createHash('sha256').update(versions.join()).digest('hex').slice(0, 8);
  const folder = path.join(cacheFolder, `${name}-${key}`);
  const marker = path.join(folder, '.complete');
  if (!existsSync(marker)) {
    announce(`Installing ${versions.join(' ')} into ${folder} (first time only)`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cacheFolder, { recursive: true });
    install(folder);
    writeFileSync(marker, '');
  }
  return folder;
}
