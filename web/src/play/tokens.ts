// How enemies and supplies look, on the map and in the legend. Each differs by symbol as well as by
// colour. Paths are in cells, round the cell's middle.

import type { EnemyState, ItemKind } from 'tilewright';
import type { Palette } from '../draw/palette';

type TokenName = EnemyState | Exclude<ItemKind, 'key' | 'lock'>;
/** `mark` is stroked over the filled `body`. `series` picks a colour from the palette's. */
export type Token = { label: string; series: number; body: string; mark: string };

const ghost = 'M-.44.46v-.48a.44.44 0 0 1 .88 0v.48l-.22-.1l-.22.1l-.22-.1z';
const flake = 'M0-.22v.44M-.19-.11l.38.22M-.19.11l.38-.22';

export const markWidth = 0.11;

export const tokens: Record<TokenName, Token> = {
  patrol: { label: 'Patrol', series: 2, body: ghost, mark: 'M-.15-.1v.12M.15-.1v.12' },
  chase: { label: 'Chase', series: 4, body: ghost, mark: 'M0-.26v.28M0 .21v.01' },
  returning: {
    label: 'Returning',
    series: 5,
    body: ghost,
    mark: 'M-.14-.15a.14.14 0 1 1 .14.14v.04M0 .22v.01',
  },
  frozen: { label: 'Frozen', series: 1, body: ghost, mark: flake },
  potion: {
    label: 'Potion',
    series: 3,
    body: 'M-.13-.44h.26v.22a.33.33 0 1 1-.26 0z',
    mark: 'M0-.05v.28M-.14.09h.28',
  },
  freeze: {
    label: 'Freeze',
    series: 1,
    body: 'M0-.42l.36.21v.42L0 .42l-.36-.21v-.42z',
    mark: flake,
  },
  shield: {
    label: 'Shield',
    series: 3,
    body: 'M0-.42l.34.12v.3Q.34.3 0 .44Q-.34.3-.34 0v-.3z',
    mark: 'M0-.2v.4',
  },
  strength: {
    label: 'Strength',
    series: 3,
    body: 'M.2-.48L.1-.1h.24L-.2.48L-.1.1h-.24z',
    mark: '',
  },
};

export function colourOf({ series }: Token, palette: Palette): string {
  return palette.series[series];
}
