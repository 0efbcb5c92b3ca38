// The parts of the page that are fetched when they are first shown.

import { onDemand } from './controls/on-demand';

export const Tray = onDemand(async () => (await import('./editor/tray')).Tray);
export const Editor = onDemand(async () => (await import('./editor/editor')).Editor);
export const Play = onDemand(async () => (await import('./play/play')).Play);
export const Boids = onDemand(async () => (await import('./boids/boids')).Boids);
export const ExportDialog = onDemand(async () => (await import('./export/export')).ExportDialog);
export const VariationsDialog = onDemand(
  async () => (await import('./dialogs/variations')).VariationsDialog,
);

export async function importTileFiles(files: File[]): Promise<void> {
  await (await import('./editor/import')).importTileFiles(files);
}
