import { useEffect } from 'preact/hooks';
import type { Point } from 'tilewright';
import { useAnswer } from '../worker/answer';
import { background } from '../worker/client';
import { requestOf } from './request';
import { state } from './state';
import { createStore, useStore } from './store';

type Reach = { goals: Point[]; lengths: number[] };

const nothing: Reach = { goals: [], lengths: [] };

/** The goals and the lengths that a path's other options allow. */
export const reach = createStore(nothing);

/** These are only hints, and a larger level's would keep the worker from other jobs. */
const mostCells = 40_000;

/** Shows nothing, and keeps `reach` up with the state while it is mounted. */
export function ReachKeeper(): null {
  const asked = useStore(state);
  const answer = useAnswer(() => {
    const options = requestOf(asked).options ?? {};
    const isLarge = Number(options.width ?? 1) * Number(options.height ?? 1) > mostCells;
    if (asked.generator === 'path' && !isLarge) return background.call('reachable', options);
  }, [asked.options]);
  useEffect(() => reach.set(answer ?? nothing), [answer]);
  return null;
}
