import { useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { report } from '../state/actions';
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
import { saveTile } from './export';
import type { Entry } from './tile-set';

const weights = { Rare: 0.25, Normal: 1, Often: 4 };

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
        await rename(entry, value.trim()).catch(report);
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
              onClick={() => setWeight(entry, weight)}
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
          onClick={() => flip(entry, 'horizontal').catch(report)}
        />
        <Button
          label="Flip"
          icon="flipDown"
          onClick={() => flip(entry, 'vertical').catch(report)}
        />
        <Button label="Duplicate" icon="copy" onClick={() => duplicate(entry)} />
        <Button label="Save .md" icon="download" onClick={() => saveTile(entry).catch(report)} />
        <Button
          label="Delete"
          icon="trash"
          disabled={kind === 'builtIn'}
          onClick={() => deleteTile(entry)}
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
