import logo from '../icon.svg';
import { Button } from './controls/button';
import { labelOf } from './controls/words';
import { chooseGenerator, share } from './state/actions';
import { pickFiles } from './state/open';
import { openingOptions } from './state/opening';
import { shown, useHasScene } from './state/shown';
import { useGeneratorName } from './state/state';
import { usePart, useStore } from './state/store';
import { view } from './state/view';

export function Header() {
  const generator = useGeneratorName();
  const description = usePart(shown, ({ description }) => description);
  const hasScene = useHasScene();
  const playing = useStore(view).mode === 'play';
  const described = description?.generators.map(({ name }) => name) ?? [];
  const names = [...new Set([...Object.keys(openingOptions), ...described])];
  return (
    <header class="top">
      <h1 class="row">
        <img src={logo} alt="" width="28" height="28" />
        Tilewright
      </h1>
      <nav aria-label="Generators">
        {names.map((name, i) => (
          <Button
            key={name}
            label={labelOf(name)}
            shortcut={`${i + 1}`}
            pressed={name === generator}
            onClick={() => chooseGenerator(name)}
          />
        ))}
      </nav>
      <div class="actions">
        <span class="with-keyboard">
          <Button
            label="Keys"
            icon="keys"
            bare="always"
            kind="quiet"
            shortcut="?"
            onClick={() => view.set({ dialog: 'keys' })}
          />
        </span>
        <Button
          label="Open"
          icon="open"
          bare="narrow"
          kind="quiet"
          shortcut="O"
          onClick={pickFiles}
        />
        <Button
          label="Play"
          icon="sword"
          bare="narrow"
          kind="quiet"
          shortcut="P"
          pressed={playing}
          disabled={!hasScene}
          onClick={() => view.set({ mode: playing ? 'map' : 'play' })}
        />
        <Button
          label="Share"
          icon="link"
          bare="narrow"
          kind="quiet"
          shortcut="L"
          disabled={!hasScene}
          onClick={share}
        />
        <Button
          label="Export"
          icon="download"
          bare="narrow"
          kind="primary"
          shortcut="X"
          disabled={!hasScene}
          onClick={() => view.set({ dialog: 'export' })}
        />
      </div>
    </header>
  );
}
