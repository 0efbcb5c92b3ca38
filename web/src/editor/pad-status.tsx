import { Button } from '../controls/button';
import { counted } from '../controls/words';
import { shown } from '../state/shown';
import { useStore } from '../state/store';
import { drafts } from './drafts';
import { acceptRepair, finishLine, focusPad, padLayout } from './drawing';
import type { Entry } from './tile-set';

/** The pad is resized three columns at a time. Past 66, it is wider than any tile. */
const columnStep = 3;
const [fewestColumns, mostColumns] = [6, 66];

/** What became of the tile on the map. */
export function Outcome({ entry: { name, tile, on, required } }: { entry: Entry }) {
  const { scene, problem, busy } = useStore(shown);
  if (problem && required) return <span class="problem">{problem.message}</span>;
  const placed = scene?.level.routes.flatMap(({ tiles }) => tiles) ?? [];
  const uses = placed.filter((each) => each.name === name).length;
  const size = `${tile.width} × ${tile.height}, ${counted(tile.path.length - 1, 'step')}.`;
  if (!on || problem || busy) return <>{on ? size : `${size} Switched off.`}</>;
  return (
    <>{`${size} ${uses > 0 ? `On the map ${uses === 1 ? 'once' : `${uses} times`}.` : 'Not on this map.'}`}</>
  );
}

function PadSize() {
  const { columns } = useStore(padLayout);
  const resize = (by: number) => () => padLayout.set({ columns: columns + by, placed: undefined });
  return (
    <span class="pad-size">
      <Button
        label="Fewer cells"
        icon="minus"
        bare="always"
        kind="quiet"
        disabled={columns <= fewestColumns}
        onClick={resize(-columnStep)}
      />
      <Button
        label="More cells"
        icon="plus"
        bare="always"
        kind="quiet"
        disabled={columns >= mostColumns}
        onClick={resize(columnStep)}
      />
    </span>
  );
}

/** For a button that goes when it is pressed, and would take the focus with it. */
const backToPad = (action: () => void) => () => {
  action();
  focusPad();
};

const hints = {
  first: 'Draw one line from left to right.',
  next: 'Each new line is another tile.',
  reshape: 'Drag an end, or redraw from any cell.',
  keys: 'Arrow keys draw; Enter finishes.',
};

export function PadStatus({ selected }: { selected?: Entry }) {
  const { line, fault, tab } = useStore(drafts);
  let message = (
    <>
      {selected ? <Outcome entry={selected} /> : hints.first}
      <span class="muted">
        {selected ? hints[tab === 'reshape' ? 'reshape' : 'next'] : hints.keys}
      </span>
    </>
  );
  let control = <PadSize />;
  if (fault) {
    message = <span class="problem">{fault.message}</span>;
    control = <Button label="Use dotted line" kind="primary" onClick={backToPad(acceptRepair)} />;
  } else if (line) {
    message = (
      <>
        {counted(line.length - 1, 'step')}
        <span class="muted">Go back over the line to shorten it.</span>
      </>
    );
    control = <Button label="Finish" onClick={backToPad(finishLine)} />;
  }
  return (
    <div class="row pad-status">
      <p class="grow" role="status">
        {message}
      </p>
      {control}
    </div>
  );
}
