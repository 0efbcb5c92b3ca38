import { useEffect, useState } from 'preact/hooks';
import type { Game, ImportedLevel } from 'tilewright';
import { Button } from '../controls/button';
import { palette, scheme } from '../draw/palette';
import { useStore } from '../state/store';
import { Board } from './board';
import './play.css';
import { type Attempt, useRun } from './run';
import { colourOf, markWidth, tokens } from './tokens';

/** At 1 every enemy falls to one blow. */
const easiest = 2;
const hardest = 10;

function Status({ game: { player, rules } }: { game: Game }) {
  const { shield, strength } = player.effects;
  return (
    <div class="play-status">
      <label class="row">
        Health
        <progress max={rules.health} value={player.health} />
        {player.health}
      </label>
      {player.keys.length > 0 && <span>Keys {player.keys.join(', ')}</span>}
      {shield > 0 && <span>Shield {shield}</span>}
      {strength > 0 && <span>Strength {strength}</span>}
      {rules.difficulty > easiest && <span class="muted">Difficulty {rules.difficulty}</span>}
    </div>
  );
}

function Legend() {
  useStore(scheme);
  return (
    <ul class="legend play-legend" aria-label="Legend">
      {Object.values(tokens).map((token) => (
        <li key={token.label}>
          <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
            <path d={token.body} fill={colourOf(token, palette())} />
            <path d={token.mark} stroke-width={markWidth} class="mark" />
          </svg>
          {token.label}
        </li>
      ))}
    </ul>
  );
}

export function Play({ level, onExit }: { level: ImportedLevel; onExit(): void }) {
  const [attempt, setAttempt] = useState<Attempt>({ difficulty: easiest });
  const { moment, news, target, act } = useRun(level, attempt);
  const game = moment?.game;
  const isWon = game?.status === 'won';

  function playAgain(difficulty: number): void {
    setAttempt({ difficulty: Math.min(difficulty, hardest) });
  }

  // Space would otherwise press the button that started the run.
  useEffect(() => {
    document.querySelector<HTMLElement>('.map .surface')?.focus({ preventScroll: true });
  }, [attempt]);

  return (
    <section
      class="play"
      aria-label="Game"
      data-status={game?.status}
      data-tick={game?.tick}
      data-player={game && `${game.player.x},${game.player.y}`}
    >
      <Board moment={moment} target={target} />
      {game && <Status game={game} />}
      <p class={game?.status === 'playing' ? 'play-news' : 'play-news final'} role="status">
        {news}
      </p>
      <div class="row play-actions">
        {game?.status === 'playing' && (
          <>
            <Button label="Wait" shortcut="Space" onClick={() => act('wait')} />
            <Button
              label={`Freeze (${game.player.freezes})`}
              shortcut="F"
              disabled={game.player.freezes === 0}
              onClick={() => act('freeze')}
            />
          </>
        )}
        {game && game.status !== 'playing' && (
          <Button
            label={isWon ? 'Play it harder' : 'Try again'}
            kind="primary"
            onClick={() => playAgain(attempt.difficulty + Number(isWon))}
          />
        )}
        <Button label="Back to the map" shortcut="Escape" onClick={onExit} />
      </div>
      <p class="muted play-help">
        <span class="with-keyboard">Arrows or WASD move, Space waits, F freezes. </span>
        Tap to walk or attack.
      </p>
      <Legend />
    </section>
  );
}
