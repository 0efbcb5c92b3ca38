// Mouse, finger, pen and arrow keys on the pad.

import { useRef, useState } from 'preact/hooks';
import type { Point } from 'tilewright';
import { type Drafts, drafts, type Placed } from './drafts';
import {
  acceptRepair,
  finishLine,
  releaseFinishedLine,
  setLineAside,
  shifted,
  strokeFrom,
} from './drawing';
import { liftPen, movePen, stepped } from './pen';

/** The cells that the pad shows. */
export type Frame = Point & { width: number; height: number };

const arrows: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

function within(value: number, low: number, size: number, margin: number): number {
  return Math.min(Math.max(value, low + margin), low + size - margin);
}

function penAt({ clientX, clientY }: PointerEvent, pad: Element, frame: Frame): Point {
  const { left, top, width, height } = pad.getBoundingClientRect();
  return {
    x: within(frame.x + ((clientX - left) / width) * frame.width, frame.x, frame.width, 0.5),
    y: within(frame.y + ((clientY - top) / height) * frame.height, frame.y, frame.height, 0.5),
  };
}

/** `frame` stays as it was while the pen is down, so that the cells do not move under it. */
export function usePointer(liveFrame: Frame, shape?: Placed) {
  type Press = { id: number; frame: Frame; pen: Point; first: Point[]; before: Drafts };
  const press = useRef<Press>();
  const [, render] = useState<Press>();

  function onPointerDown(event: PointerEvent): void {
    const pad = event.currentTarget as HTMLElement;
    // A pen takes over from the hand that was put down just before it.
    const takesOver = event.pointerType === 'pen' && press.current;
    if (event.button !== 0 || (press.current && !takesOver)) return;
    if (takesOver) putBack(takesOver.before);
    pad.setPointerCapture(event.pointerId);
    releaseFinishedLine();
    const pen = penAt(event, pad, liveFrame);
    const stroke = strokeFrom({ x: Math.floor(pen.x), y: Math.floor(pen.y) }, shape);
    press.current = {
      id: event.pointerId,
      frame: liveFrame,
      pen,
      first: stroke.line,
      before: drafts.get(),
    };
    drafts.set(stroke);
  }

  function onPointerMove(event: PointerEvent): void {
    const held = press.current;
    let { line } = drafts.get();
    if (held?.id !== event.pointerId || !line) return;
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const pen = penAt(sample, event.currentTarget as Element, held.frame);
      line = movePen(line, held.pen, pen);
      held.pen = pen;
    }
    drafts.set({ line });
  }

  function putBack({ line, fault, reshaping }: Drafts): void {
    drafts.set({ line, fault, reshaping });
  }

  function onPointerUp(event: PointerEvent): void {
    const held = press.current;
    if (held?.id !== event.pointerId) return;
    press.current = undefined;
    render(held);
    const drawn = drafts.get().line;
    const line = drawn && liftPen(drawn, held.pen);
    if (!line) return;
    // A tap is not a stroke.
    if (line === held.first || line.length === 1) {
      putBack(held.before);
    } else {
      drafts.set({ line });
      finishLine();
    }
  }

  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp };
  return { frame: press.current?.frame ?? liveFrame, handlers };
}

/** `cursor` is where the next arrow key draws from. */
export function useKeys(frame: Frame, shape?: Placed) {
  const [start, setStart] = useState({ x: 1, y: 4 });
  const inFrame = ({ x, y }: Point) => ({
    x: within(x, frame.x, frame.width - 1, 0),
    y: within(y, frame.y, frame.height - 1, 0),
  });

  function cursor(): Point {
    const { line, tab } = drafts.get();
    const exit = tab === 'reshape' && shape ? shifted(shape.entry.tile.path, shape.at) : undefined;
    return (line ?? exit)?.at(-1) ?? inFrame(start);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    releaseFinishedLine();
    const { line, fault } = drafts.get();
    const step = arrows[event.key];
    if (step && event.shiftKey && !line) {
      setStart((from) => inFrame(shifted([inFrame(from)], step)[0]));
    } else if (step) {
      const stroke = strokeFrom(cursor(), shape);
      drafts.set({ ...stroke, line: stepped(stroke.line, step) });
    } else if (event.key === 'Enter' || event.key === ' ') {
      (fault ? acceptRepair : finishLine)();
    } else if (event.key === 'Backspace' && line && line.length > 2) {
      drafts.set({ line: line.slice(0, -1), fault: undefined });
    } else if ((event.key === 'Escape' || event.key === 'Backspace') && line) {
      setLineAside();
    } else {
      return;
    }
    event.preventDefault();
  }

  return { cursor: cursor(), onKeyDown };
}
