const outlines = {
  block: 'M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0',
  boids: 'M2 8q3-1 5 3 2-4 5-3M12 15q3-1 5 3 2-4 5-3M14 4q2 0 3 2 1-2 3-2',
  back: 'M15 6l-6 6 6 6',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  erase: 'M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11',
  first: 'M7 6v12M18 6l-6 6 6 6',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  forward: 'M9 6l6 6-6 6',
  flipAcross: 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z',
  flipDown: 'M3 12h18M7 8l10-5v5zM7 16l10 5v-5z',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  heat: 'M12 3c0 5-7 6-7 12a7 6 0 0 0 14 0c0-3-1-4-2-6l-2 3c0-4-1-7-3-9z',
  keys: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
  last: 'M17 6v12M6 6l6 6-6 6',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  minus: 'M5 12h14',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  open: 'M3 19V5h6l2 3h10v11z',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4l13 8-13 8z',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  solution: 'M4 19h5a3 3 0 0 0 3-3V8a3 3 0 0 1 3-3h5',
  sword: 'M20 4h-4L8 13l3 3 9-8zM6 12l6 6M8 16l-4 4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
};

export type IconName = keyof typeof outlines;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
