import { useEffect, useState } from 'preact/hooks';
import { counted } from '../controls/words';
import type { State } from '../state/state';
import type { Subject } from './downloads';
import type { Progress } from './files';
import { checkPrintable, maxPuzzles, puzzlesOf, similarLevels } from './puzzles';
import type { Work } from './task';
import { removeWorksheets, showWorksheets } from './worksheets';

const usesLetter = /-(US|CA|MX|PH)\b/.test(navigator.language);

type Props = Subject & { state: State; run(work: Work): void };

export function PrintForm({ scene: { level, style, steps }, levels, state, run }: Props) {
  const noun = style === 'maze' ? 'Maze' : 'Map';
  const [form, setForm] = useState({
    count: style === 'maze' && state.generator ? '30' : '1',
    perPage: '2',
    paper: usesLetter ? 'letter' : 'a4',
    keys: steps !== undefined,
  });
  useEffect(() => removeWorksheets, []);

  const bound = (name: 'count' | 'perPage' | 'paper') => ({
    value: form[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setForm({ ...form, [name]: currentTarget.value }),
  });

  async function print(progress: Progress): Promise<string> {
    const count = levels?.length ?? Number(form.count);
    checkPrintable(level, count);
    const chosen = levels ?? (await similarLevels(state, count, progress));
    await showWorksheets(await puzzlesOf(chosen, form.keys, progress), {
      noun,
      paper: form.paper,
      perPage: Math.min(Number(form.perPage), chosen.length),
      aspect: level.width / level.height,
    });
    progress(1, 1);
    window.print();
    const made = counted(chosen.length, noun.toLowerCase());
    return chosen.length < count ? `These settings gave only ${made}.` : `Laid out ${made}.`;
  }

  return (
    <section class="stack">
      <h3>Worksheets</h3>
      <div class="settings">
        {!levels && (
          <label>
            How many
            <input type="number" min={1} max={maxPuzzles} {...bound('count')} />
          </label>
        )}
        <label>
          {noun}s a page
          <select {...bound('perPage')}>
            {[1, 2, 4, 6].map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <label>
          Paper
          <select {...bound('paper')}>
            <option value="a4">A4</option>
            <option value="letter">Letter</option>
          </select>
        </label>
      </div>
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            checked={form.keys}
            disabled={steps === undefined}
            onChange={({ currentTarget }) => setForm({ ...form, keys: currentTarget.checked })}
          />
          Answer keys
        </label>
        <button type="button" class="primary" onClick={() => run(print)}>
          Print
        </button>
      </div>
    </section>
  );
}
