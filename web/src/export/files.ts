import { zip } from 'fflate';
import type { ImportedLevel } from 'tilewright';

export type ExportFile = { name: string; data: string | Uint8Array };

/** Called before each piece of work. It throws once the visitor has cancelled. */
export type Progress = (done: number, total: number) => void;

/** "maze-amber-fox", with only those of the seed's characters that are safe in a file's name. */
export function baseName({ recipe }: ImportedLevel): string {
  const words = `${recipe?.generator ?? 'level'} ${recipe?.options?.seed ?? ''}`;
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).join('-').slice(0, 60);
}

/** "level" if it is the only one, and otherwise "level-01" and on. */
export function numberedName(index: number, count: number): string {
  return count === 1 ? 'level' : `level-${String(index + 1).padStart(String(count).length, '0')}`;
}

export function zipOf(files: ExportFile[]): Promise<Uint8Array> {
  const entries = files.map(({ name, data }) => [
    name,
    typeof data === 'string' ? new TextEncoder().encode(data) : data,
  ]);
  return new Promise((resolve, reject) => {
    zip(Object.fromEntries(entries), (error, bytes) => (error ? reject(error) : resolve(bytes)));
  });
}

export function save({ name, data }: ExportFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([data as BlobPart], { type: 'application/octet-stream' }),
  );
  link.download = name;
  link.click();
  // Some browsers read the address only once the visitor has agreed to the download.
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
