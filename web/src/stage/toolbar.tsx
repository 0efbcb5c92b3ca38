import { Button } from '../controls/button';
import { labelOf } from '../controls/words';
import { canPaint } from '../map/brush';
import { fitCamera, zoomBy } from '../map/camera';
import { standIn } from '../map/canvases';
import { toggle } from '../state/actions';
import { shown } from '../state/shown';
import { state } from '../state/state';
import { useStore } from '../state/store';
import { type Tool, view } from '../state/view';

const tools: Tool[] = ['move', 'block', 'erase'];
const zoomStep = 1.6;

function HeatLegend({ farthest }: { farthest: number }) {
  const ticks = [0, 0.5, 1].map((share) => Math.round(share * farthest).toLocaleString('en'));
  return (
    <div class="heat-legend" role="img" aria-label={`Heat: 0 to ${farthest} steps from the start`}>
      <span>{ticks[0]}</span>
      <span>{ticks[1]}</span>
      <span>{ticks[2]} steps</span>
    </div>
  );
}

export function Toolbar() {
  const asked = useStore(state);
  const { tool, boids, mode } = useStore(view);
  const { scene } = useStore(shown);
  const drawn = useStore(standIn).scene ?? scene;
  const plain = { kind: 'quiet', bare: 'narrow' } as const;
  const zoom = { kind: 'quiet', bare: 'always' } as const;
  return (
    <div class="toolbar">
      {canPaint(asked) && (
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
      {drawn?.wash?.kind === 'heat' && <HeatLegend farthest={drawn.farthest ?? 0} />}
      <div class="toggles">
        {(['solution', 'heat'] as const).map((extra) => (
          <Button
            {...plain}
            key={extra}
            label={labelOf(extra)}
            icon={extra}
            shortcut={extra[0].toUpperCase()}
            pressed={asked[extra]}
            onClick={() => toggle(extra)}
          />
        ))}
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
