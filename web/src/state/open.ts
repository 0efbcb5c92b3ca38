import { importTileFiles } from '../areas';
import { call } from '../worker/client';
import { report } from './actions';
import { startEntry } from './address';
import { textOf } from './file-text';
import { openRecipe } from './regenerate';
import { dismissNotice, notify } from './view';

const largestFile = 64 * 2 ** 20;

async function openLevel(file: File): Promise<void> {
  if (file.size > largestFile) throw new Error(`${file.name} is past the limit of 64 MiB.`);
  const level = await call('parse', await textOf(file, file.name), undefined, {
    fileName: file.name,
  });
  const recipe = await call('recipeOf', level);
  startEntry();
  openRecipe(recipe);
}

/** Tile files go to the tile set, and anything else is read as a level. */
function openFiles(files: File[]): void {
  // What was said of an earlier file would read as being about these.
  dismissNotice();
  const tiles = files.filter(({ name }) => /\.(md|markdown|zip)$/i.test(name));
  const [level, ...others] = files.filter((file) => !tiles.includes(file));
  if (tiles.length > 0) importTileFiles(tiles).catch(report);
  if (level) openLevel(level).catch(report);
  if (others.length > 0) notify(`The page shows one level at a time, so it opened ${level.name}.`);
}

export function pickFiles(): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  picker.onchange = () => openFiles([...(picker.files ?? [])]);
  picker.click();
}

export function takeDrops(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0) return;
    event.preventDefault();
    openFiles(files);
  });
}
