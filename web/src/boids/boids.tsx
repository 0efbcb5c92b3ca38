// A flock over the level on screen, in a world whose unit is a cell.

import { useMemo, useState } from 'preact/hooks';
import type { Grid } from 'tilewright';
import { Button } from '../controls/button';
import { Slider } from '../controls/slider';
import { type Context, stroke } from '../draw/shapes';
import { clamp } from '../map/camera';
import { redrawLayers, useLayer } from '../map/layers';
import { reducedMotion, useFixedStep } from '../play/fixed-step';
import { report } from '../state/actions';
import { call } from '../worker/client';
import './boids.css';

const tickMs = 1000 / 60;
const cellsPerBoid = 18;
const leastPixels = 8;
const labels = { cohesion: 'Cohesion', alignment: 'Alignment', separation: 'Separation' };
type Rule = keyof typeof labels;

/** An arrowhead for each boid, `size` cells long. */
function outlineOf(boids: Float32Array, size: number): Path2D {
  const path = new Path2D();
  for (let i = 0; i < boids.length; i += 4) {
    const [x, y, vx, vy] = boids.subarray(i, i + 4);
    const heading = Math.atan2(vy, vx);
    const [aheadX, aheadY] = [size * Math.cos(heading), size * Math.sin(heading)];
    const to = (ahead: number, aside: number) =>
      path.lineTo(x + ahead * aheadX - aside * aheadY, y + ahead * aheadY + aside * aheadX);
    path.moveTo(x + aheadX / 2, y + aheadY / 2);
    to(-0.5, 0.32);
    to(-0.25, 0);
    to(-0.5, -0.32);
    to(0.5, 0);
  }
  return path;
}

function drawBoids(context: Context, boids: Float32Array, size: number, ink: string, halo: string) {
  const outline = outlineOf(boids, size);
  stroke(context, outline, halo, size / 5);
  context.fillStyle = ink;
  context.fill(outline);
}

export function Boids({ level }: { level: Grid }) {
  const [weights, setWeights] = useState({ cohesion: 1, alignment: 1, separation: 1 });
  const [isFlying, setFlying] = useState(!reducedMotion.matches);
  const { width, height, cells } = level;
  const world = { width, height, walls: { width, height, cells }, maxSpeed: 0.09 };

  const flock = useMemo(() => {
    const made: { boids?: Float32Array } = {};
    const count = clamp(Math.round(cells.length / cellsPerBoid), 40, 1000);
    call('newFlock', { ...world, count, seed: 0 }).then((boids) => {
      made.boids = boids;
      redrawLayers();
    }, report);
    return made;
  }, [level]);

  useFixedStep(tickMs, isFlying, async () => {
    if (!flock.boids) return;
    flock.boids = await call('stepFlock', flock.boids, { ...world, ...weights });
    redrawLayers();
  });

  /** A weight that the package refuses would end the flight, so it is tried on no boids first. */
  function weigh(rule: Rule, weight: number): void {
    call('stepFlock', new Float32Array(), { width, height, [rule]: weight }).then(
      () => setWeights((before) => ({ ...before, [rule]: weight })),
      report,
    );
  }

  useLayer(
    (context, { palette, scale }) => {
      const size = Math.max(0.8, leastPixels / scale);
      if (flock.boids) drawBoids(context, flock.boids, size, palette.series[1], palette.card);
    },
    [flock],
  );

  return (
    <section class="boids" aria-label="Flock">
      <Button
        label={isFlying ? 'Pause boids' : 'Fly boids'}
        icon={isFlying ? 'pause' : 'play'}
        kind="quiet"
        bare="always"
        onClick={() => setFlying(!isFlying)}
      />
      {(Object.keys(labels) as Rule[]).map((rule) => (
        <Slider
          key={rule}
          label={labels[rule]}
          value={weights[rule]}
          min={0}
          max={3}
          step={0.1}
          onChange={(weight) => weigh(rule, weight)}
        />
      ))}
    </section>
  );
}
