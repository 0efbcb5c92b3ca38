import type { Command } from 'commander';
import type { Tilewright } from 'tilewright';
import { inspectTileFolder } from '../tile-folder.js';

function checkFolder(tw: Tilewright, dir: string): void {
  const { tiles, faults, skipped } = inspectTileFolder(tw, dir);
  for (const { file, width, height, path } of tiles) {
    console.log(`ok  ${file}  ${width} x ${height}, length ${path.length - 1}`);
  }
  for (const file of skipped) console.error(`skipped: ${file} has no front matter.`);
  for (const fault of faults) console.error(`error: ${fault}`);
  console.log(`${tiles.length} valid, ${faults.length} broken.`);
  if (faults.length > 0) process.exitCode = 1;
}

export function addTilesCommand(program: Command, tw: Tilewright): void {
  program
    .command('tiles')
    .description('Works with tile files.')
    .command('check')
    .description('Checks every tile in a folder, and names the line and cause of each broken one.')
    .argument('<dir>', 'A folder of .md tile files')
    .action((dir: string) => checkFolder(tw, dir));
}
