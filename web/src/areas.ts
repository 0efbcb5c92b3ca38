// The parts of the page that are not in its first download.

import type { ComponentType } from 'preact';
import { onDemand } from './controls/on-demand';

const landed = import.meta.glob<Record<string, never>>([
  './editor/{tray,editor}.tsx',
  './editor/import.ts',
  './play/play.tsx',
  './boids/boids.tsx',
  './export/export.tsx',
]);
const area = (file: string, name: string) =>
  onDemand<Record<string, unknown>>(
    async () => ((await landed[file]?.())?.[name] ?? (() => null)) as ComponentType<object>,
  );

export const Tray = area('./editor/tray.tsx', 'Tray');
export const Editor = area('./editor/editor.tsx', 'Editor');
export const Play = area('./play/play.tsx', 'Play');
export const Boids = area('./boids/boids.tsx', 'Boids');
export const ExportDialog = area('./export/export.tsx', 'ExportDialog');
export const VariationsDialog = onDemand(
  async () => (await import('./dialogs/variations')).VariationsDialog,
);

export async function importTileFiles(files: File[]): Promise<void> {
  const editor: Record<string, (files: File[]) => void> = await landed['./editor/import.ts']();
  editor.importTileFiles(files);
}
