import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/button';
import { counted } from '../controls/words';
import { report } from '../state/actions';
import { useStore } from '../state/store';
import { restore } from './actions';
import { autosave, unsavedWarning } from './autosave';
import { binOf, emptyBin } from './changes';
import { saveZip } from './export';
import { type ImportReport, importTileFiles, lastImport } from './import';
import { Thumbnail } from './picture';

function Report({ added, known, faults, remarks }: ImportReport) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), [faults]);
  const summary = [
    `Added ${counted(added, 'tile')}.`,
    known > 0 && `${known} you had already.`,
    faults.length > 0 && `${counted(faults.length, 'file')} could not be read:`,
  ];
  return (
    <div ref={card} class="import-report" role="alert">
      <div class="row">
        <p class="grow">{summary.filter(Boolean).join(' ')}</p>
        <Button
          label="Dismiss report"
          icon="close"
          bare="always"
          kind="quiet"
          onClick={() => lastImport.set({ report: undefined })}
        />
      </div>
      <ul>
        {[...faults, ...remarks].map((message, i) => (
          <li key={i} class={i < faults.length ? 'problem' : 'muted'}>
            {message}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Bin() {
  const bin = binOf(useStore(autosave).saved);
  if (bin.length === 0) return null;
  return (
    <details class="bin">
      <summary>Recently deleted ({bin.length})</summary>
      <div class="row">
        {bin.map(([id, saved]) => (
          <button
            key={id}
            type="button"
            class="slot"
            title={`Restore ${saved.name}`}
            aria-label={`Restore ${saved.name}`}
            onClick={() => restore(id, saved)}
          >
            <Thumbnail tile={saved.tile} />
          </button>
        ))}
        <Button label="Delete for good" kind="quiet" onClick={emptyBin} />
      </div>
    </details>
  );
}

/** Tiles in and out, and where they are kept. */
export function Files() {
  const picker = useRef<HTMLInputElement>(null);
  const { unsaved } = useStore(autosave);
  const imported = useStore(lastImport).report;
  return (
    <section class="stack tile-files" aria-label="Tile files">
      <div class="row">
        <Button label="Import" icon="open" onClick={() => picker.current?.click()} />
        <Button label="Export zip" icon="download" onClick={() => saveZip().catch(report)} />
        <input
          ref={picker}
          type="file"
          accept=".md,.markdown,.zip"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            importTileFiles([...(currentTarget.files ?? [])]).catch(report);
            currentTarget.value = '';
          }}
        />
      </div>
      {unsaved.length > 0 ? (
        <p class="problem">{unsavedWarning}</p>
      ) : (
        <p class="muted">Saved in this browser. Drop or paste files to add them.</p>
      )}
      {imported && <Report {...imported} />}
      <Bin />
    </section>
  );
}
