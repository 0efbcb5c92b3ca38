import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { notify, view } from '../state/view';

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [, setReady] = useState(false);
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setReady(true);
        },
        () => {
          notify('Part of the page did not load. Check the connection and reload.', {
            lasting: true,
          });
          view.set({ mode: 'map', dialog: undefined, boids: false });
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
