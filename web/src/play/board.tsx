// Draws a run over the map, and keeps the player in view.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game, Marker, Point } from 'tilewright';
import { drawEnd, drawMarkers } from '../draw/marks';
import { type Palette, palette, scheme } from '../draw/palette';
import { atCell, type Context, fill, stroke } from '../draw/shapes';
import { camera, centreOn, fitCamera, visibleCells } from '../map/camera';
import { redrawLayers, useLayer } from '../map/layers';
import { shown } from '../state/shown';
import { useStore } from '../state/store';
import { reducedMotion } from './fixed-step';
import { drawFog, type Fog, fogOf } from './fog';
import { type Moment, tickMs } from './run';
import { colourOf, markWidth, type Token, tokens } from './tokens';

/** In CSS pixels a cell. A level that fits only at less than the first is shown at the second. */
const leastScale = 20;
const closeScale = 28;
const ring = new Path2D('M-.5 0a.5.5 0 0 0 1 0a.5.5 0 0 0-1 0');

function seenAt({ seen, width }: Game, { x, y }: Point): number {
  return Number(seen[y * width + x]);
}

/** How far the slide from the last tick's places has got, from 0 to 1. */
function progressOf({ since }: Moment): number {
  return reducedMotion.matches ? 1 : Math.min((performance.now() - since) / tickMs, 1);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function drawToken(context: Context, colours: Palette, token: Token, at: Point): void {
  atCell(context, at, 1, () => {
    const body = new Path2D(token.body);
    stroke(context, body, colours.card, 0.14);
    fill(context, body, colourOf(token, colours));
    stroke(context, new Path2D(token.mark), colours.card, markWidth);
  });
}

function drawRing(context: Context, at: Point, size: number, colour: string): void {
  atCell(context, at, size, () => stroke(context, ring, colour, 0.1 / size));
}

function drawActors(context: Context, colours: Palette, moment: Moment): void {
  const { game, before } = moment;
  const progress = progressOf(moment);
  for (const enemy of game.enemies.filter((each) => seenAt(game, each) === 2)) {
    const earlier = before.enemies.find(({ id }) => id === enemy.id) ?? enemy;
    const at = enemy.attacking
      ? between(enemy, game.player, 0.4 * (1 - progress))
      : between(earlier, enemy, progress);
    drawToken(context, colours, tokens[enemy.state], at);
  }
  const player = between(before.player, game.player, progress);
  drawEnd(context, colours, { ...player, shape: 'start' }, 1);
  if (game.player.effects.shield > 0) {
    drawRing(context, player, 1.25, colourOf(tokens.shield, colours));
  }
  if (game.player.health < before.player.health) drawRing(context, player, 1.25, colours.accent);
}

function follow(moment: Moment): void {
  if (!camera.get().fitted) {
    centreOn(between(moment.before.player, moment.game.player, progressOf(moment)));
  }
}

export function Board({ moment, target }: { moment?: Moment; target?: Point }) {
  const game = moment?.game;
  const { dark } = useStore(scheme);
  const fog = useRef<Fog>();
  fog.current = useMemo(
    () => game && fogOf(game, palette(), game.tick > 0 ? fog.current : undefined),
    [game, dark],
  );

  useLayoutEffect(() => () => fitCamera(), []);
  useLayoutEffect(() => {
    if (!moment) return;
    const { player, tick } = moment.game;
    if (tick === 0 && camera.get().scale < leastScale) centreOn(player, closeScale);
    let frame = 0;
    const slide = () => {
      const isSliding = progressOf(moment) < 1;
      if (
        tick === 0 ||
        player.x !== moment.before.player.x ||
        player.y !== moment.before.player.y
      ) {
        follow(moment);
      }
      redrawLayers();
      if (isSliding) frame = requestAnimationFrame(slide);
    };
    slide();
    return () => cancelAnimationFrame(frame);
  }, [moment]);

  useLayer(
    (context, { palette: colours, scale }) => {
      const { scene } = shown.get();
      if (!scene || !moment || !game) return drawFog(context, colours);
      const mark = (markers: Marker[]) => {
        const marked = { ...scene, level: { ...scene.level, markers } };
        drawMarkers({ context, scene: marked, palette: colours, area: visibleCells(1), scale });
      };
      mark(scene.level.markers.filter((each) => each.kind === 'door' && seenAt(game, each) > 0));
      drawFog(context, colours, fog.current);
      for (const item of game.items.filter((each) => seenAt(game, each) > 0)) {
        if (item.kind === 'key' || item.kind === 'lock') mark([item]);
        else drawToken(context, colours, tokens[item.kind], item);
      }
      if (seenAt(game, game.exit) > 0)
        drawEnd(context, colours, { ...game.exit, shape: 'exit' }, 1);
      if (target) drawRing(context, target, 0.6, colours.start);
      drawActors(context, colours, moment);
    },
    [moment, dark],
  );
  return null;
}
