import * as fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';

const maxInputBytes = 128 * 2 ** 20;

/** Runs `action`, and puts a failure of the system in words that name the file. */
function explained<Result>(doing: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { errno, code, message } = error as NodeJS.ErrnoException;
    const reason =
      code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
    throw new Error(`Cannot ${doing}: ${reason}.`);
  }
}

/** What messages call the file. */
export function displayName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads in pieces, since a pipe or a device has no size to check first. */
function readBytes(descriptor: number): Buffer {
  const pieces: Buffer[] = [];
  const piece = Buffer.allocUnsafe(2 ** 16);
  for (let total = 0; total <= maxInputBytes; ) {
    const size = fs.readSync(descriptor, piece);
    if (size === 0) return Buffer.concat(pieces);
    pieces.push(Buffer.from(piece.subarray(0, size)));
    total += size;
  }
  throw new Error(`it is past the limit of ${maxInputBytes / 2 ** 20} MiB`);
}

/** A file's text; `-` is standard input. UTF-16, which PowerShell writes, is told by its mark. */
export function readText(file: string): string {
  const bytes = explained(`read ${displayName(file)}`, () => {
    if (file === '-') return readBytes(0);
    const descriptor = fs.openSync(file, 'r');
    try {
      return readBytes(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
  const encodings: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  return new TextDecoder(encodings[bytes.toString('hex', 0, 2)] ?? 'utf-8').decode(bytes);
}

export type OutputFile = { name: string; data: string | Uint8Array };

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
