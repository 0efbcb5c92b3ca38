// What is unseen is blank paper, what is remembered is faded, and what is in sight is lamplit.

import type { Game } from 'tilewright';
import { createContext } from '../draw/bitmap';
import type { Palette } from '../draw/palette';
import type { Context } from '../draw/shapes';
import type { Area } from '../map/camera';

/** A pixel for each cell of `area`, which holds all that has been seen and a rim round that. */
export type Fog = { image: HTMLCanvasElement; area: Area };

const rememberedAlpha = 0.6;
const lampAlpha = 0.14;

function exploredArea({ player, rules }: Game, earlier?: Area): Area {
  const reach = rules.sightRadius + 2;
  const before = earlier ?? { x: player.x, y: player.y, width: 0, height: 0 };
  const x = Math.min(player.x - reach, before.x);
  const y = Math.min(player.y - reach, before.y);
  return {
    x,
    y,
    width: Math.max(player.x + reach + 1, before.x + before.width) - x,
    height: Math.max(player.y + reach + 1, before.y + before.height) - y,
  };
}

/** `earlier` is the fog of an earlier tick of the same run, which saves a search for the area. */
export function fogOf(game: Game, palette: Palette, earlier?: Fog): Fog {
  const area = exploredArea(game, earlier?.area);
  const context = createContext(area.width, area.height);
  context.fillStyle = palette.page;
  context.fillRect(0, 0, area.width, area.height);
  context.translate(-area.x, -area.y);
  const left = Math.max(area.x, 0);
  const right = Math.min(area.x + area.width, game.width);
  for (let y = Math.max(area.y, 0); y < area.y + area.height; y++) {
    const row = game.seen.slice(y * game.width + left, y * game.width + right);
    for (const { 0: run, index } of row.matchAll(/1+|2+/g)) {
      const isLit = run[0] === '2';
      context.globalAlpha = isLit ? lampAlpha : rememberedAlpha;
      context.fillStyle = isLit ? palette.highlight : palette.page;
      context.clearRect(left + index, y, run.length, 1);
      context.fillRect(left + index, y, run.length, 1);
    }
  }
  return { image: context.canvas, area };
}

/** Without a fog, it hides the whole level. */
export function drawFog(context: Context, palette: Palette, fog?: Fog): void {
  context.save();
  context.beginPath();
  if (fog) {
    const { x, y, width, height } = fog.area;
    context.drawImage(fog.image, x, y, width, height);
    context.rect(x + 1, y + 1, width - 2, height - 2);
  }
  context.resetTransform();
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = palette.page;
  context.fill('evenodd');
  context.restore();
}
