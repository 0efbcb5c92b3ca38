import { useEffect, useRef } from 'preact/hooks';
import { Button } from './controls/button';
import { useStore } from './state/store';
import { dismissNotice, notice } from './state/view';

const readingMs = 4000;

export function Notice() {
  const { current } = useStore(notice);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // As a popover it shows above an open dialog too.
    box.current?.togglePopover(true);
    if (!current || current.lasting) return;
    const reading = setTimeout(dismissNotice, readingMs + 30 * current.text.length);
    return () => clearTimeout(reading);
  }, [current]);
  return (
    <div role="status">
      {current && (
        <div ref={box} class="notice row" popover="manual">
          <p>{current.text}</p>
          {current.lasting && (
            <Button
              label="Dismiss"
              icon="close"
              bare="always"
              kind="quiet"
              onClick={dismissNotice}
            />
          )}
        </div>
      )}
    </div>
  );
}
