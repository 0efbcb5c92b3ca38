const capitals = /\b(dfs|bfs|x|y)\b/g;

/** "maxRoomSize" and "max-room-size" as "Max room size". */
export function labelOf(name: string): string {
  const words = name.replace(/[A-Z]/g, ' $&').replaceAll('-', ' ').toLowerCase();
  return words
    .replace(capitals, (word) => word.toUpperCase())
    .replace(/^./, (first) => first.toUpperCase());
}

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
}
