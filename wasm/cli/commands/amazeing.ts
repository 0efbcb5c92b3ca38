import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import type { Tilewright } from 'tilewright';
import { displayName, readSmallText } from '../files/read.js';
import { type Flags, flagName } from '../flags.js';
import type { GeneratorExtras, Plan } from './extras.js';

/** The flags that cannot break the exercise's rules. */
const allowedWithConfig = ['seed', 'algorithm'];

/** Where a file that may not exist yet would be, once links are followed. */
function realPlace(file: string): string {
  const missing: string[] = [];
  let known = path.resolve(file);
  for (; !existsSync(known); known = path.dirname(known)) missing.unshift(path.basename(known));
  return path.join(realpathSync(known), ...missing);
}

/** Core has checked the name; only the file system knows where its links lead. */
function checkOutputFile(output: string, config: string): void {
  const place = realPlace(output);
  const fromHere = path.relative(realpathSync('.'), place);
  const subject = `${displayName(config)}: OUTPUT_FILE ${JSON.stringify(output)}`;
  if (fromHere.split(path.sep)[0] === '..' || path.isAbsolute(fromHere)) {
    throw new Error(`${subject} must stay inside the working folder, but a link leads outside.`);
  }
  if (place === realPlace(config)) throw new Error(`${subject} would overwrite the config.`);
}

function planFromConfig(tw: Tilewright, config: string, flags: Flags): Plan {
  const clash = Object.keys(flags).find((name) => !allowedWithConfig.includes(name));
  if (clash) {
    const allowed = allowedWithConfig.map(flagName).join(' and ');
    throw new Error(`${flagName(clash)} cannot go with --config. Only ${allowed} go over it.`);
  }
  const { options, outputFile, notes } = tw.parseMazeConfig(
    readSmallText(config),
    displayName(config),
  );
  const output = path.normalize(outputFile);
  checkOutputFile(output, config);
  for (const note of notes) console.error(note);
  return { options: { ...options, ...flags }, format: 'hex', output };
}

export function mazeExtras(tw: Tilewright): GeneratorExtras {
  return {
    addFlags(command) {
      command.addOption(
        new Option(
          '--config <file>',
          "Reads an A-Maze-ing config and writes its OUTPUT_FILE by that exercise's rules",
        ).conflicts('pass'),
      );
    },
    plan: ({ config, ...options }) =>
      typeof config === 'string' ? planFromConfig(tw, config, options) : { options },
  };
}
