import { useMemo, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { copy } from '../state/actions';
import { cliCode, npmCode } from '../state/code';
import { shown, useScene } from '../state/shown';
import { usePart } from '../state/store';

/** An opened file's cells can run to megabytes. Copy always takes all of it. */
const longestShown = 20_000;

/** A longer text, such as a packed mask, may wrap anywhere. A name stays in one piece. */
const longestName = 32;

const textsAndComments = /("(?:[^"\\\n]|\\.)*"|\/\/.*)/;

function coloured(code: string) {
  return code.split(textsAndComments).map((piece, i) => {
    if (i % 2 === 0) return piece;
    const text = piece.length > longestName ? 'text long' : 'text';
    return (
      <span key={i} class={piece.startsWith('"') ? text : 'muted'}>
        {piece}
      </span>
    );
  });
}

export function Code() {
  const scene = useScene();
  const made = usePart(shown, ({ state }) => state);
  const [language, setLanguage] = useState('npm');
  const code = useMemo(() => {
    const recipe = scene?.level.recipe;
    if (!recipe) return '';
    return language === 'npm' ? npmCode(made, recipe, scene.fingerprint) : cliCode(made, recipe);
  }, [language, scene, made]);
  return (
    <div class="code">
      <div class="row">
        <h2 class="grow">Code</h2>
        <div class="segments">
          {['npm', 'CLI'].map((each) => (
            <Button
              key={each}
              label={each}
              kind="quiet"
              pressed={each === language}
              onClick={() => setLanguage(each)}
            />
          ))}
        </div>
        <Button label="Copy" icon="copy" shortcut="C" onClick={() => copy(code, 'Code copied.')} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre tabIndex={0}>
        {coloured(code.slice(0, longestShown))}
        {code.length > longestShown && '…'}
      </pre>
    </div>
  );
}
