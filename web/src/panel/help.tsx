import { useEffect, useState } from 'preact/hooks';

/** Says what the control in use does, so that the help needs no hovering. */
export function Help({ otherwise }: { otherwise: string }) {
  const [help, setHelp] = useState<string>();
  useEffect(() => {
    const explain = ({ target }: Event) => {
      const titled = (target as Element).closest?.('.panel [title]:not([aria-keyshortcuts])');
      if (titled) setHelp(titled.getAttribute('title') ?? undefined);
    };
    const listening = new AbortController();
    for (const type of ['focusin', 'pointerdown']) {
      addEventListener(type, explain, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return <p class="help muted">{help ?? otherwise}</p>;
}
