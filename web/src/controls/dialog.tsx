import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';

type Props = { title: string; onClose(): void; children: ComponentChildren };

/** A modal that is open while it is mounted. Esc and its close button call `onClose`. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onClose}>
      <header class="row">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        <Button label="Close" icon="close" bare="always" kind="quiet" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
