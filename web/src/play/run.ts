// One run of the crawler: the game, and the keys and taps that become its actions.

import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import type { Action, Game, ImportedLevel, Point } from 'tilewright';
import { useTap } from '../map/layers';
import { call } from '../worker/client';
import { reducedMotion, useFixedStep } from './fixed-step';
import { useKeyboard } from './keyboard';

export const tickMs = 130;
/** While the player stands still only one step in this many is a tick, to leave time to react. */
const idleSteps = 5;
const mostQueued = 4;

export type Attempt = { difficulty: number };

/** `before` is the game a tick earlier, and `since` when it gave way. */
export type Moment = { game: Game; before: Game; since: number };

export type Run = {
  moment?: Moment;
  /** The latest thing worth saying, or why the level cannot be played. */
  news: string;
  /** The tapped cell that the player is walking to. */
  target?: Point;
  act(action: Action): void;
};

type Orders = { queue: Action[]; target?: Point; idleFor: number };

/** A new `attempt` object starts the level again. */
export function useRun(level: ImportedLevel, attempt: Attempt): Run {
  const [moment, setMoment] = useState<Moment>();
  const [news, setNews] = useState('');
  const [hasBegun, setBegun] = useState(false);
  // Preact's state lags a render behind, and a tick must build on the very last one.
  const run = useMemo<Orders & { game?: Game; isOver?: boolean }>(
    () => ({ queue: [], idleFor: 0 }),
    [level, attempt],
  );

  function show(game: Game): void {
    if (run.isOver) return;
    setMoment({ game, before: run.game ?? game, since: performance.now() });
    run.game = game;
    if (game.events.length > 0) setNews(game.events.map(({ text }) => text).join(' '));
  }

  useEffect(() => {
    const seed = (level.recipe?.options?.seed as string | undefined) ?? 0;
    setBegun(false);
    call('newGame', { level, seed, ...attempt }).then(show, ({ message }: Error) => {
      setMoment(undefined);
      setNews(message);
    });
    return () => {
      run.isOver = true;
    };
  }, [run]);

  const act = useCallback(
    (action: Action) => {
      run.target = undefined;
      if (run.queue.length < mostQueued) run.queue.push(action);
      setBegun(true);
    },
    [run],
  );
  const heldAction = useKeyboard(act);

  useTap((cell) => {
    const player = run.game?.player;
    if (player?.x === cell.x && player.y === cell.y) return act('wait');
    run.target = cell;
    setBegun(true);
  });

  async function actionForTarget(game: Game): Promise<Action | undefined> {
    const { target } = run;
    if (!target) return;
    const action = await call('actionTowards', game, target);
    if (action) return action;
    if (run.target === target) run.target = undefined;
    if (target.x !== game.player.x || target.y !== game.player.y) setNews('You know no way there.');
  }

  useFixedStep(tickMs, hasBegun && moment?.game.status === 'playing', async () => {
    const { game } = run;
    if (!game) return;
    const action = run.queue.shift() ?? heldAction() ?? (await actionForTarget(game));
    const isPaused = reducedMotion.matches || document.querySelector('dialog[open]');
    if (!action && (isPaused || ++run.idleFor < idleSteps)) return;
    run.idleFor = 0;
    show(await call('stepGame', game, action ?? 'wait'));
  });

  return { moment, news, target: run.target, act };
}
