import { Button } from '../controls/button';
import { labelOf } from '../controls/words';
import { canPaint } from '../map/brush';
import { fitCamera, zoomBy } from '../map/camera';
import { standIn } from '../map/canvases';
import { toggle } from '../state/actions';
import { useScene } from '../state/shown';
import { state } from '../state/state';
import { usePart, useStore } from '../state/store';
import { type Tool, view } from '../state/view';

const tools: Tool[] = ['move', 'block', 'erase'];
const zoomStep = 1.6;
const plain = { kind: 'quiet', bare: 'narrow' } as const;
const zoom = { kind: 'quiet', bare: 'always' } as const;

function HeatLegend() {
  const scene = useScene();
  const drawn = useStore(standIn).scene ?? scene;
  if (drawn?.wash?.kind !== 'heat') return null;
  const { farthest = 0 } = drawn;
  const ticks = [0, 0.5, 1].map((share) => Math.round(share * farthest).toLocaleString('en'));
  return (
    <div class="heat-legend" role="img" aria-label={`Heat: 0 to ${farthest} steps from the start`}>
      <span>{ticks[0]}</span>
      <span>{ticks[1]}</span>
      <span>{ticks[2]} steps</span>
    </div>
  );
}

function ExtraToggle({ extra }: { extra: 'solution' | 'heat' }) {
  const pressed = usePart(state, (asked) => asked[extra]);
  return (
    <Button
      {...plain}
      label={labelOf(extra)}
      icon={extra}
      shortcut={extra[0].toUpperCase()}
      pressed={pressed}
      onClick={() => toggle(extra)}
    />
  );
}

export function Toolbar() {
  const hasBrush = usePart(state, canPaint);
  const { tool, boids, mode } = useStore(view);
  return (
    <div class="toolbar">
      {hasBrush && (
        <div class="segments">
          {tools.map((name) => (
            <Button
              {...plain}
              key={name}
              label={labelOf(name)}
              icon={name}
              shortcut={name[0].toUpperCase()}
              pressed={name === tool}
              onClick={() => view.set({ tool: name })}
            />
          ))}
        </div>
      )}
      <div class="zoom">
        <Button
          {...zoom}
          label="Zoom out"
          icon="minus"
          shortcut="-"
          onClick={() => zoomBy(1 / zoomStep)}
        />
        <Button
          {...zoom}
          label="Zoom in"
          icon="plus"
          shortcut="+"
          onClick={() => zoomBy(zoomStep)}
        />
        <Button {...zoom} label="Fit" icon="fit" shortcut="F" onClick={fitCamera} />
      </div>
      <HeatLegend />
      <div class="toggles">
        <ExtraToggle extra="solution" />
        <ExtraToggle extra="heat" />
        <Button
          {...plain}
          label="Boids"
          icon="boids"
          shortcut="G"
          pressed={boids}
          disabled={mode !== 'map'}
          onClick={() => view.set({ boids: !boids })}
        />
      </div>
    </div>
  );
}
