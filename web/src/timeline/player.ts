// The timeline's state: which recording is open, and where in it the map stands.

import { clamp } from '../map/camera';
import { standIn } from '../map/canvases';
import { report } from '../state/actions';
import { shown } from '../state/shown';
import { createStore } from '../state/store';
import { view } from '../state/view';
import { background } from '../worker/client';
import { type Recording, record, type Subject } from './recording';

type Player = {
  subject: Subject;
  /** Absent while the timeline is closed or the recording is being made. */
  recording?: Recording;
  /** A recording is being made. */
  waiting: boolean;
  position: number;
  playing: boolean;
  speed: number;
};

export const player = createStore<Player>({
  subject: 'build',
  waiting: false,
  position: 0,
  playing: false,
  speed: 1,
});

const secondsForAll = 15;
const fewestStepsASecond = 3;

let making: ReturnType<typeof record> | undefined;
let drawing = false;
let frame = 0;

/** Steps that come faster than their outlines are skipped, and the last one is always drawn. */
async function drawMoment(): Promise<void> {
  const { recording, position } = player.get();
  if (!recording || drawing) return;
  drawing = true;
  const scene = await recording.sceneAt(position).catch(report);
  drawing = false;
  const now = player.get();
  if (scene && now.recording === recording) standIn.set({ scene });
  if (now.recording !== recording || now.position !== position) drawMoment();
}

export function closeTimeline(): void {
  const unwanted = making;
  making = undefined;
  if (unwanted) background.cancel(unwanted.job);
  if (player.get().recording) standIn.set({ scene: undefined });
  player.set({ recording: undefined, waiting: false, playing: false });
}

/** `where` gets the position and the number of steps. A closed timeline stands at its end. */
export async function seek(
  where: (position: number, steps: number) => number,
  playing = false,
): Promise<void> {
  const { scene } = shown.get();
  if (!scene) return;
  if (!making) player.set({ waiting: true });
  making ??= record(scene, player.get().subject);
  const mine = making;
  const recording = await mine.done.catch((problem) => {
    if (mine !== making) return;
    closeTimeline();
    report(problem);
  });
  if (!recording || mine !== making) return;
  const steps = recording.trace.steps.length;
  const from = player.get().recording ? player.get().position : steps;
  player.set({ recording, waiting: false, position: clamp(where(from, steps), 0, steps), playing });
  drawMoment();
}

export function chooseSubject(subject: Subject): void {
  const unwanted = making;
  making = undefined;
  if (unwanted) background.cancel(unwanted.job);
  player.set({ subject, playing: false });
  seek((_, steps) => steps);
}

export function togglePlaying(): void {
  if (player.get().playing) player.set({ playing: false });
  else seek((position, steps) => (position === steps ? 0 : position), true);
}

/** Advances by the clock, so that the pace is the same on any display. */
function play(): void {
  let last = performance.now();
  let owed = 0;
  const tick = () => {
    const { recording, position, playing, speed } = player.get();
    if (!recording || !playing) return;
    const steps = recording.trace.steps.length;
    const seconds = Math.min((performance.now() - last) / 1000, 0.25);
    last = performance.now();
    owed += seconds * speed * Math.max(steps / secondsForAll, fewestStepsASecond);
    const next = Math.min(position + Math.floor(owed), steps);
    owed %= 1;
    player.set({ position: next, playing: next < steps });
    if (next !== position) drawMoment();
    frame = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(tick);
}

player.subscribe(({ playing }, before) => playing && !before.playing && play());
shown.subscribe(({ scene }, before) => {
  if (scene === before.scene) return;
  closeTimeline();
  if (!scene?.level.start || !scene.level.exit) player.set({ subject: 'build' });
});
view.subscribe(({ mode }, before) => mode !== before.mode && closeTimeline());
