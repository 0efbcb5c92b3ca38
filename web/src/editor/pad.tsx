import { useEffect, useRef } from 'preact/hooks';
import type { Point, Tile } from 'tilewright';
import { useStore } from '../state/store';
import { drafts, type Placed } from './drafts';
import { cornersOf, padLayout, shifted } from './drawing';
import { type Frame, useKeys, usePointer } from './pad-input';
import { Decorations, outlineOf, Road } from './picture';
import type { Entry } from './tile-set';
import './pad.css';

/** Three across for two down, at least `columns` wide, and holding all of `points`. */
function frameRound(points: Point[], columns: number): Frame {
  const [low, high] = points.length > 0 ? cornersOf(points) : cornersOf([{ x: 0, y: 0 }]);
  const units = Math.ceil(
    Math.max(columns / 3, (high.x - low.x + 1) / 3, (high.y - low.y + 1) / 2),
  );
  const [width, height] = [3 * units, 2 * units];
  return {
    x: Math.max(Math.min(0, low.x), high.x - width + 1),
    y: Math.max(Math.min(0, low.y), high.y - height + 1),
    width,
    height,
  };
}

function centred({ width, height }: Tile, columns: number): Point {
  return { x: Math.floor((columns - width) / 2), y: Math.floor(((columns * 2) / 3 - height) / 2) };
}

/** Opposite corners of a tile's box, with `margin` cells to draw in round it. */
function roomFor({ entry: { tile }, at }: Placed, margin: number): Point[] {
  const far = { x: tile.width - 1 + margin, y: tile.height - 1 + margin };
  return shifted([{ x: -margin, y: -margin }, far], at);
}

function GridLines({ frame: { x, y, width, height } }: { frame: Frame }) {
  const down = Array.from({ length: width - 1 }, (_, i) => `M${x + i + 1} ${y}v${height}`);
  const across = Array.from({ length: height - 1 }, (_, i) => `M${x} ${y + i + 1}h${width}`);
  return <path class="grid-lines" d={[...down, ...across].join('')} />;
}

function Dot({ at, kind, radius }: { at: Point; kind: string; radius: number }) {
  return <circle class={kind} cx={at.x + 0.5} cy={at.y + 0.5} r={radius} />;
}

export function TilePicture({ tile }: { tile: Tile }) {
  const exit = tile.path[tile.path.length - 1];
  return (
    <>
      <rect class="tile-box" width={tile.width} height={tile.height} rx={0.2} />
      <Decorations tile={tile} />
      <Road points={tile.path} />
      <Dot at={tile.path[0]} kind="entry" radius={0.26} />
      <path class="exit" d={`M${exit.x + 0.5} ${exit.y + 0.17}l.33.33-.33.33-.33-.33z`} />
    </>
  );
}

/** An example to trace, for someone who has drawn nothing yet. */
const example = 'M1.5 5.5h3v-3h3v2h3';

export function Pad({ selected }: { selected?: Entry }) {
  const { line, fault, reshaping } = useStore(drafts);
  const { columns, placed } = useStore(padLayout);
  const place = (entry: Entry) =>
    placed?.id === entry.id ? placed.at : centred(entry.tile, columns);
  const shape = reshaping ?? (selected && { entry: selected, at: place(selected) });
  const tile = shape?.entry.tile;
  const box = shape ? roomFor(shape, placed?.id === shape.entry.id ? 0 : 1) : [];
  const content = line ? [...line, ...(fault?.repair ?? []), ...(reshaping ? box : [])] : box;
  const { frame, handlers } = usePointer(frameRound(content, columns), shape);
  const { cursor, onKeyDown } = useKeys(frame, shape);

  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => pad.current?.focus({ preventScroll: true }), []);

  return (
    <div
      ref={pad}
      class="pad"
      role="application"
      aria-label="Drawing pad"
      aria-description="Arrow keys draw and Enter finishes. Shift and an arrow move the start."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the arrow keys
      tabIndex={0}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <svg viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`} aria-hidden="true">
        <GridLines frame={frame} />
        {!tile && !line && <path class="example" d={example} />}
        {tile && (!line || reshaping) && (
          <g class={line && 'former'} transform={`translate(${shape.at.x} ${shape.at.y})`}>
            <TilePicture tile={tile} />
          </g>
        )}
        {line && (
          <g class={fault && 'refused'}>
            <Road points={line} />
          </g>
        )}
        {fault && <path class="repair" d={outlineOf(fault.repair)} />}
        {fault && <Dot at={fault.at} kind="fault" radius={0.46} />}
        <rect class="cursor" x={cursor.x} y={cursor.y} width={1} height={1} rx={0.2} />
      </svg>
    </div>
  );
}
