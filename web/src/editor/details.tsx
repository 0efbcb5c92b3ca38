import { useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { report } from '../state/actions';
import { view } from '../state/view';
import {
  deleteTile,
  duplicate,
  flip,
  keepLinked,
  rename,
  setOn,
  setRequired,
  setWeight,
} from './actions';
import { focusPad } from './drawing';
import { saveTile } from './export';
import { type Entry, selectedOf, tileSet } from './tile-set';

const weights = { Rare: 0.25, Normal: 1, Often: 4 };

let turn: Promise<unknown> = Promise.resolve();

/**
 * Runs actions one after another, each on the tile as the last one left it. A tap on a button ends
 * a rename and starts its own action at the same moment.
 */
function inTurn(action: (entry: Entry) => unknown): Promise<unknown> {
  turn = turn
    .then(() => {
      const entry = selectedOf(tileSet.get(), view.get().tile);
      return entry && action(entry);
    })
    .catch(report);
  return turn;
}

function NameBox({ entry }: { entry: Entry }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      class="grow"
      aria-label="Tile name"
      spellcheck={false}
      value={typed ?? entry.name}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={async ({ currentTarget: { value } }) => {
        await inTurn((present) => rename(present, value.trim()));
        setTyped(undefined);
      }}
    />
  );
}

function Check(props: { label: string; checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** The controls for one tile. */
export function Details({ entry }: { entry: Entry }) {
  const { kind, tile, on, required } = entry;
  return (
    <section class="stack details" aria-label="Selected tile">
      <div class="row">
        <NameBox key={entry.id} entry={entry} />
        <Check label="On" checked={on} onChange={(checked) => setOn(entry, checked)} />
      </div>
      <div class="row">
        <fieldset class="segments grow" aria-label={`Weight ${tile.weight}`}>
          {Object.entries(weights).map(([label, weight]) => (
            <Button
              key={label}
              label={label}
              pressed={tile.weight === weight}
              onClick={() => inTurn((present) => setWeight(present, weight))}
            />
          ))}
        </fieldset>
        <Check
          label="Must use"
          checked={required}
          onChange={(checked) => setRequired(entry, checked)}
        />
      </div>
      <div class="tile-actions">
        <Button
          label="Mirror"
          icon="flipAcross"
          onClick={() => inTurn((present) => flip(present, 'horizontal'))}
        />
        <Button
          label="Flip"
          icon="flipDown"
          onClick={() => inTurn((present) => flip(present, 'vertical'))}
        />
        <Button label="Duplicate" icon="copy" onClick={() => inTurn(duplicate)} />
        <Button label="Save .md" icon="download" onClick={() => inTurn(saveTile)} />
        <Button
          label="Delete"
          icon="trash"
          disabled={kind === 'builtIn'}
          onClick={() => inTurn(deleteTile).then(focusPad)}
        />
      </div>
      {kind === 'builtIn' && <p class="muted">Built in. Editing it makes a copy of your own.</p>}
      {kind === 'linked' && (
        <div class="row">
          <p class="muted grow">This tile came with a link, and is not among your saved tiles.</p>
          <Button label="Keep" onClick={keepLinked} />
        </div>
      )}
    </section>
  );
}
