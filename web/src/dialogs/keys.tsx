import { Dialog } from '../controls/dialog';
import { shortcutButtons } from '../shortcuts';

const others = [
  ['Arrows', 'Pan or nudge'],
  ['Space', 'Paint'],
  ['Esc', 'Back to the map'],
];

export function KeysDialog({ onClose }: { onClose(): void }) {
  const keys = shortcutButtons().map((button) => [button.ariaKeyShortcuts, button.textContent]);
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="keys">
        {[...keys, ...others].map(([key, action]) => (
          <div key={key} class="row">
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
