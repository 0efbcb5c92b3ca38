import * as fs from 'node:fs';
import path from 'node:path';
import { explained } from './explained.js';

export type OutputFile = { name: string; data: string | Uint8Array };

/** Whether the name is taken by a folder, a device or a pipe. */
export function isSpecial(name: string): boolean {
  const existing = explained(`write ${name}`, () => fs.statSync(name, { throwIfNoEntry: false }));
  return existing?.isFile() === false;
}

/** Throws if writing `name` would replace `input`, by whatever path or link. */
export function checkNotInput(name: string | undefined, input: unknown): void {
  if (name === undefined || typeof input !== 'string' || input === '-') return;
  const [target, source] = [name, input].map((file) =>
    fs.existsSync(file) ? fs.statSync(file, { bigint: true }) : undefined,
  );
  if (target?.isFile() && target.ino === source?.ino && target.dev === source.dev) {
    throw new Error(`Writing ${name} would overwrite the input. Give --output another name.`);
  }
}

type Draft = { name: string; draft: string; target: string };

/** Writes the file under a hidden name beside its own, which is noted in `drafts` first. */
function writeDraft({ name, data }: OutputFile, drafts: Draft[]): void {
  const existing = fs.statSync(name, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    // A device or a pipe cannot be replaced.
    fs.writeFileSync(name, data);
    return;
  }
  if (existing) fs.accessSync(name, fs.constants.W_OK);
  const target = existing ? fs.realpathSync(name) : name;
  const draft = path.join(path.dirname(target), `.tilewright-${crypto.randomUUID()}`);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  drafts.push({ name, draft, target });
  fs.writeFileSync(draft, data, { flag: 'wx' });
  if (existing) fs.chmodSync(draft, existing.mode);
}

const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Writes every file or none: each goes to a draft beside it, and the drafts take their names only
 * when all are complete. `files` may make them one at a time, and may throw.
 */
export async function writeAll(files: Iterable<OutputFile>): Promise<void> {
  const drafts: Draft[] = [];
  function tidy(signal?: NodeJS.Signals): void {
    for (const { draft } of drafts) fs.rmSync(draft, { force: true });
    for (const each of stopSignals) process.off(each, tidy);
    if (signal) process.kill(process.pid, signal);
  }
  for (const signal of stopSignals) process.on(signal, tidy);
  try {
    for (const file of files) {
      explained(`write ${file.name}`, () => writeDraft(file, drafts));
      // Ctrl+C is heard only between tasks.
      await new Promise(setImmediate);
    }
    for (const { name, draft, target } of drafts) {
      explained(`write ${name}`, () => fs.renameSync(draft, target));
    }
  } finally {
    tidy();
  }
}
