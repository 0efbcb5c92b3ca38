import { useId } from 'preact/hooks';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { Icon } from '../controls/icon';
import { counted } from '../controls/words';
import type { State } from '../state/state';
import { type Download, downloads, type Subject } from './downloads';
import { save } from './files';
import { PrintForm } from './print-form';
import { useTask } from './task';
import './export.css';

function DownloadButton({ label, hint, onClick }: Download & { onClick(): void }) {
  const hintId = useId();
  return (
    <>
      <button type="button" aria-describedby={hintId} onClick={onClick}>
        <Icon name="download" />
        {label}
      </button>
      <span id={hintId} class="muted">
        {hint}
      </span>
    </>
  );
}

type Props = Subject & { state: State; onClose(): void };

export function ExportDialog({ state, onClose, ...subject }: Props) {
  const { status, run, cancel } = useTask();
  const start = ({ make }: Download) =>
    run(async (progress) => {
      const file = await make(subject, progress);
      progress(1, 1);
      save(file);
      return `Saved ${file.name}.`;
    });
  const title = subject.levels ? `Export ${counted(subject.levels.length, 'level')}` : 'Export';
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="export">
        <div class="downloads">
          {downloads.map((download) => (
            <DownloadButton key={download.label} {...download} onClick={() => start(download)} />
          ))}
        </div>
        <PrintForm {...subject} state={state} run={run} />
        <div class="row outcome">
          {status.busy && <progress class="grow" aria-label="Progress" value={status.share} />}
          {status.busy && <Button label="Cancel" onClick={cancel} />}
          <p role="status" class={status.failed ? 'problem' : 'muted'}>
            {status.message}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
