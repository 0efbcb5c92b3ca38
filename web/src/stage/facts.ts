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

function areaFacts({ level, style }: Scene): string[] {
  const { regions, floor, deadEnds, loops, solutionLength } = level.stats;
  const some = (count: unknown, thing: string) =>
    typeof count === 'number' && count > 0 ? counted(count, thing) : '';
  const noWayOut = level.exit && (regions ?? 1) > 1 ? 'no way to the exit' : '';
  return [
    regions === 1
      ? 'One connected area'
      : some(regions, 'separate area') || `${level.width} × ${level.height} cells`,
    some(level.rooms.length, 'room'),
    some(level.markers.filter(({ kind }) => kind === 'lock').length, 'lock'),
    some(deadEnds, 'dead end'),
    some(loops, 'loop'),
    style === 'cave' && floor ? `${Math.round((100 * floor) / level.cells.length)}% floor` : '',
    solutionLength === undefined ? noWayOut : `exit ${counted(solutionLength, 'step')} away`,
  ];
}

/** One line of what the package measured. */
export function factsOf(scene: Scene): string {
  const facts = scene.level.routes[0]?.tiles.length > 0 ? roadFacts(scene) : areaFacts(scene);
  return `${facts.filter(Boolean).join(', ')}.`;
}
