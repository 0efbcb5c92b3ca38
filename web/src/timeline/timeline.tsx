import { Button } from '../controls/button';
import { Range } from '../controls/range';
import { shown, useHasScene } from '../state/shown';
import { usePart, useStore } from '../state/store';
import { Commentary } from './commentary';
import { chooseSubject, player, seek, togglePlaying } from './player';

/** The scrubber's length until there is a recording to measure. */
const nominalSteps = 1000;
const speeds = [0.1, 0.25, 1, 4];

export function Timeline() {
  const hasScene = useHasScene();
  const hasEnds = usePart(shown, ({ scene }) => Boolean(scene?.level.start && scene.level.exit));
  // A new scene closes the recording, so this one is current whenever it is used.
  const { scene } = shown.get();
  const { subject, recording, position, playing, speed } = useStore(player);
  const steps = recording?.trace.steps.length ?? nominalSteps;
  const key = { bare: 'always', kind: 'quiet', disabled: !hasScene } as const;
  const scrub = (value: number) => seek((_, all) => Math.round((value / steps) * all));
  return (
    <section class="timeline" aria-label="Timeline">
      {recording && scene && <Commentary scene={scene} recording={recording} position={position} />}
      <div class="transport">
        <div>
          <Button
            {...key}
            label="First step"
            icon="first"
            shortcut="["
            onClick={() => seek(() => 0)}
          />
          <Button
            {...key}
            label="Step back"
            icon="back"
            shortcut=","
            onClick={() => seek((at) => at - 1)}
          />
          <Button
            {...key}
            label={playing ? 'Pause' : 'Run the steps'}
            icon={playing ? 'pause' : 'play'}
            shortcut="K"
            onClick={togglePlaying}
          />
          <Button
            {...key}
            label="Step forward"
            icon="forward"
            shortcut="."
            onClick={() => seek((at) => (recording ? at + 1 : 1))}
          />
          <Button
            {...key}
            label="Last step"
            icon="last"
            shortcut="]"
            onClick={() => seek((_, all) => all)}
          />
        </div>
        <Range
          idle={!recording}
          min={0}
          aria-label="Step"
          aria-valuetext={recording ? `${position} of ${steps}` : 'finished'}
          disabled={!hasScene}
          max={steps}
          value={recording ? position : steps}
          onChange={scrub}
        />
        <select
          class="quiet"
          aria-label="Speed"
          value={speed}
          onChange={({ currentTarget }) => player.set({ speed: Number(currentTarget.value) })}
        >
          {speeds.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <div class="segments">
          <Button
            label="Build"
            kind="quiet"
            pressed={subject === 'build'}
            onClick={() => chooseSubject('build')}
          />
          <Button
            label="Solve"
            kind="quiet"
            pressed={subject !== 'build'}
            disabled={!hasEnds}
            onClick={() => chooseSubject(subject === 'build' ? 'bfs' : subject)}
          />
        </div>
      </div>
    </section>
  );
}
