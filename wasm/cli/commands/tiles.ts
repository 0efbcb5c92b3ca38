import type { Command } from 'commander';
import type { Tilewright } from 'tilewright';

export function addTilesCommand(_program: Command, _tw: Tilewright): void {}
