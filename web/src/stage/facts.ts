import { counted } from '../controls/words';
import { hasGoal } from '../draw/marks';
import type { Scene } from '../state/scene';

function roadFacts({ level }: Scene): string[] {
  const { routes, crossings = [] } = level;
  const lengths = routes.map(({ points }) => points.length - 1);
  const tiles = routes.reduce((sum, route) => sum + route.tiles.length, 0);
  const several = routes.length > 1;
  const end = hasGoal(level, 0) ? 'the castle' : 'the far edge';
  return [
    several
      ? `${routes.length} routes of ${new Intl.ListFormat('en-GB').format(lengths.map(String))} steps`
      : counted(lengths[0], 'step'),
    counted(tiles, 'tile'),
    crossings.length > 0 ? counted(crossings.length, 'bridge') : '',
    several ? '' : `reaches ${end}`,
  ];
}

function wayOut({ level: { start, exit }, steps }: Scene): string {
  if (!start) return exit ? 'no start' : 'no start or exit';
  if (!exit) return 'no exit';
  return steps === undefined ? 'no way to the exit' : `exit ${counted(steps, 'step')} away`;
}

function areaFacts(scene: Scene): string[] {
  const { level, style } = scene;
  const { regions, floor, deadEnds, loops } = level.stats;
  const some = (count: unknown, thing: string) =>
    typeof count === 'number' && count > 0 ? counted(count, thing) : '';
  return [
    regions === 1
      ? 'One connected area'
      : some(regions, 'separate area') || `${level.width} × ${level.height} cells`,
    some(level.rooms.length, 'room'),
    some(level.markers.filter(({ kind }) => kind === 'lock').length, 'lock'),
    some(deadEnds, 'dead end'),
    some(loops, 'loop'),
    style === 'cave' && floor ? `${Math.round((100 * floor) / level.cells.length)}% floor` : '',
    wayOut(scene),
  ];
}

/** One line of what the package measured. */
export function factsOf(scene: Scene): string {
  const facts = scene.level.routes[0]?.tiles.length > 0 ? roadFacts(scene) : areaFacts(scene);
  return `${facts.filter(Boolean).join(', ')}.`;
}
