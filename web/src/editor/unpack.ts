import { unzipSync } from 'fflate';
import type { TileFile } from 'tilewright';
import { textOf } from '../state/file-text';
import { mostTiles } from './tile-set';

const mebibyte = 2 ** 20;
const largestFile = 4 * mebibyte;
const mostUnpacked = 16 * mebibyte;

/** Hidden files, and the forks that macOS adds to a zip, are not tiles. */
const tileFileName = /^(?!__MACOSX\/)(.*\/)?[^./][^/]*\.(md|markdown)$/i;

class LimitError extends Error {}

/** Reads only the zip's directory, and inflates nothing. */
function checkLimits(zip: Uint8Array): void {
  let [files, packed, unpacked] = [0, 0, 0];
  unzipSync(zip, {
    filter({ name, size, originalSize }) {
      if (!tileFileName.test(name)) return false;
      files++;
      packed += size;
      unpacked += originalSize;
      if (files > mostTiles) throw new LimitError(`it is past the limit of ${mostTiles} tiles.`);
      // Entries can share their bytes, so the packed sizes may add up to more than the zip's.
      if (unpacked > mostUnpacked || packed > largestFile) {
        throw new LimitError(`unpacked, it is past the limit of ${mostUnpacked / mebibyte} MiB.`);
      }
      return false;
    },
  });
}

function unzip(zip: Uint8Array): Promise<TileFile[]> {
  checkLimits(zip);
  const files = unzipSync(zip, { filter: ({ name }) => tileFileName.test(name) });
  const read = async (name: string) => ({
    name,
    text: await textOf(new Blob([files[name].slice()]), name),
  });
  return Promise.all(Object.keys(files).sort().map(read));
}

/** A file's text, or that of each Markdown file in a zip. An error's message names the file. */
async function unpack(file: File): Promise<TileFile[]> {
  const refusal = (cause: string) => new Error(`${file.name}: ${cause}`);
  if (file.size > largestFile)
    throw refusal(`it is past the limit of ${largestFile / mebibyte} MiB.`);
  if (!/\.zip$/i.test(file.name)) return [{ name: file.name, text: await textOf(file, file.name) }];
  let files: TileFile[];
  try {
    files = await unzip(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw refusal(
      error instanceof LimitError ? error.message : 'it is damaged, locked or not a zip.',
    );
  }
  if (files.length === 0) throw refusal('it holds no .md files.');
  return files;
}

/** The texts of one import, and a message for each file that is left out. */
export async function unpackAll(files: File[]): Promise<{ texts: TileFile[]; faults: string[] }> {
  const texts: TileFile[] = [];
  const faults: string[] = [];
  let size = 0;
  for (const [place, file] of files.entries()) {
    const unpacked = await unpack(file).catch(({ message }: Error) => void faults.push(message));
    if (!unpacked) continue;
    size += unpacked.reduce((sum, { text }) => sum + text.length, 0);
    if (size > mostUnpacked || texts.length + unpacked.length > mostTiles) {
      const limit = `one import is limited to ${mostTiles} tiles and ${mostUnpacked / mebibyte} MiB.`;
      faults.push(...files.slice(place).map(({ name }) => `${name}: ${limit}`));
      break;
    }
    texts.push(...unpacked);
  }
  return { texts, faults };
}
