import { Cell } from 'tilewright';
import { pitchOf } from '../state/generator';
import { rowsOf } from '../state/mask';
import type { Scene } from '../state/scene';
import { shown } from '../state/shown';
import { state } from '../state/state';
import { useStore } from '../state/store';
import { visibleCells } from './camera';
import { useLayer } from './layers';

/** Shows strokes that the level on screen lacks, because it is on its way or was refused. */
export function PendingPaint({ scene }: { scene: Scene }) {
  const { mask } = useStore(state).options;
  const made = useStore(shown).state;
  const isPending = mask !== made.options.mask && made.generator === state.get().generator;
  useLayer(
    (context, { palette }) => {
      if (!isPending || typeof mask !== 'string') return;
      const { width, cells } = scene.level;
      const rows = rowsOf(mask);
      const pitch = pitchOf(scene);
      const area = visibleCells();
      const inset = (pitch - 1) / 2;
      for (let y = area.y | (pitch - 1); y < area.y + area.height; y += pitch) {
        const row = rows[Math.floor(y / pitch)] ?? '';
        for (let x = area.x | (pitch - 1); x < area.x + area.width; x += pitch) {
          const blocked = row[Math.floor(x / pitch)] === '#';
          if (blocked === (cells[y * width + x] === Cell.masked)) continue;
          context.fillStyle = blocked ? palette.water : palette.sand;
          context.fillRect(x - inset, y - inset, pitch, pitch);
        }
      }
    },
    [mask, scene, isPending],
  );
  return null;
}
