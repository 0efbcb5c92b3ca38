import type { Described } from 'tilewright';
import { Button } from '../controls/button';
import { labelOf } from '../controls/words';
import { useScene } from '../state/shown';
import { type State, state, withoutUnset } from '../state/state';
import { OptionControl } from './option-control';

type Props = { described: Described[]; passes: State['passes'] };

/** The passes that run after the generator, in order. */
export function Passes({ described, passes }: Props) {
  const applied = useScene()?.level.recipe?.passes;
  const replace = (place: number, ...others: State['passes']) =>
    state.set({ passes: passes.toSpliced(place, 1, ...others) });
  return (
    <details>
      <summary>Passes{passes.length > 0 && ` (${passes.length})`}</summary>
      <div class="stack">
        {passes.map(({ pass, options = {} }, place) => (
          <section key={place} class="part" aria-label={`Pass ${place + 1}`}>
            <div class="row">
              <strong class="grow">
                {place + 1}. {labelOf(pass)}
              </strong>
              <Button
                label={`Remove pass ${place + 1}`}
                icon="close"
                bare="always"
                kind="quiet"
                onClick={() => replace(place)}
              />
            </div>
            {described
              .find(({ name }) => name === pass)
              ?.options.map((option) => (
                <OptionControl
                  key={option.name}
                  option={option}
                  value={options[option.name]}
                  resolved={applied?.[place]?.options?.[option.name]}
                  onChange={(value) =>
                    replace(place, {
                      pass,
                      options: withoutUnset({ ...options, [option.name]: value }),
                    })
                  }
                />
              ))}
          </section>
        ))}
        <div class="row pass-choices">
          {described.map(({ name, help }) => (
            <span key={name} title={help}>
              <Button
                label={labelOf(name)}
                icon="plus"
                onClick={() => replace(passes.length, { pass: name, options: {} })}
              />
            </span>
          ))}
        </div>
      </div>
    </details>
  );
}
