// A repair has two steps. Retracing the stroke gives a line that has no gap or overlap and fits a
// tile. Each end is then brought to its side, by the least sum of cells cut off and cells added
// along a shortest way out. Both steps are tried from both ends, and the nearest result wins.

#include "tilewright/tiles/repair.hpp"

#include "tilewright/tiles/bounds.hpp"
#include "tilewright/tiles/line.hpp"
#include "tilewright/tiles/stroke.hpp"

#include <algorithm>
#include <limits>

namespace tilewright {
namespace {

using Cells = std::vector<Point>;

/// Looking for a way out after cutting more than this seldom beats cutting alone.
constexpr std::size_t mostCutsSearched = std::size_t{2} * maxTileSide;
/// Bounds the filling of gaps, which a stroke of far-flung points could make endless.
constexpr std::size_t mostStepsRetraced = 2 * maxStrokePoints;

enum class OnCollision { CutLoop, Stop };

Cells reversed(Cells cells) {
  std::ranges::reverse(cells);
  return cells;
}

/// Swaps the ends and the sides, so that what mends an exit mends an entry.
Cells turnedRound(Cells cells) {
  for (Point& cell : cells) cell.x = -cell.x;
  return reversed(std::move(cells));
}

/// A gap is filled across and then down, which makes one corner rather than stairs.
Point stepTowards(Point from, Point to) {
  if (from.x != to.x) return {from.x + (to.x > from.x ? 1 : -1), from.y};
  return {from.x, from.y + (to.y > from.y ? 1 : -1)};
}

void cutBackTo(Line& line, Point cell) {
  while (line.head() != cell || line.isMidCrossing()) line.pop();
}

void stepCuttingLoops(Line& line, Point next) {
  if (!line.allows(next) && line.isMidCrossing()) cutBackTo(line, line.head());
  if (line.allows(next)) {
    line.push(next);
  } else {
    cutBackTo(line, next);
  }
}

Cells retrace(const Cells& points, OnCollision onCollision) {
  Line line;
  line.push(points.front());
  Bounds bounds{line.head(), line.head()};
  std::size_t target = 0;
  for (std::size_t steps = 0; steps < mostStepsRetraced; ++steps) {
    while (target < points.size() && points[target] == line.head()) ++target;
    if (target == points.size() || line.cells().size() == maxStrokeCells) break;
    const Point next = stepTowards(line.head(), points[target]);
    bounds.include(next);
    if (!bounds.fitsTile() || (onCollision == OnCollision::Stop && !line.allows(next))) break;
    stepCuttingLoops(line, next);
  }
  while (line.isMidCrossing()) line.pop();
  return line.cells();
}

/// The line's box, at least two wide, with a spare row above and below where a tile has room.
Bounds roomRound(const Line& line) {
  Bounds room = boundsOf(line.cells());
  if (room.width() == 1) ++room.high.x;
  if (room.height() < maxTileSide) --room.low.y;
  if (room.height() < maxTileSide) ++room.high.y;
  return room;
}

/// The cells that take the head to the right-hand column, by breadth-first search over the free
/// cells. A move may pass over the line wherever it could cross it.
std::optional<Cells> wayOut(const Line& line) {
  constexpr std::array<Point, 4> eastFirst{{{1, 0}, {0, -1}, {0, 1}, {-1, 0}}};
  const Bounds room = roomRound(line);
  Cells arrivedBy(Line::slots);
  Cells queue{line.head()};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    Point cell = queue[next];
    if (cell.x == room.high.x) {
      Cells way;
      for (Point step; cell != line.head(); cell = cell - step) {
        if (!line.covers(cell)) step = arrivedBy[Line::slotOf(cell)];
        way.push_back(cell);
      }
      return reversed(std::move(way));
    }
    for (const Point step : eastFirst) {
      Point to = cell + step;
      while (room.holds(to) && line.canCross(to, step)) to = to + step;
      if (!room.holds(to) || line.covers(to) || arrivedBy[Line::slotOf(to)] != Point{}) continue;
      arrivedBy[Line::slotOf(to)] = step;
      queue.push_back(to);
    }
  }
  return {};
}

Cells withExitMended(const Cells& cells) {
  const Bounds bounds = boundsOf(cells);
  Cells best = cells;
  while (best.back().x != bounds.high.x) best.pop_back();
  const bool cuttingWorks = boundsOf(best).width() > 1;
  std::size_t leastCost = cuttingWorks ? cells.size() - best.size() : maxStrokePoints;

  Line line;
  for (const Point cell : cells) line.push(cell);
  if (!cuttingWorks) best = {cells.front(), cells.front() + Point{1, 0}};
  bool searchWon = false;
  for (std::size_t cuts = 0; cuts < std::min({leastCost, cells.size(), mostCutsSearched}); ++cuts) {
    const auto way = line.isMidCrossing() ? std::nullopt : wayOut(line);
    // On a tie, keep more of what was drawn.
    const bool wins = way && cuts + way->size() < leastCost + (searchWon ? 0 : 1);
    if (wins && line.cells().size() + way->size() <= maxStrokeCells) {
      searchWon = true;
      leastCost = cuts + way->size();
      best = line.cells();
      for (const Point cell : *way) best.push_back(cell);
    }
    line.pop();
  }
  return best;
}

Cells withEndsMended(const Cells& cells) {
  return turnedRound(withExitMended(turnedRound(withExitMended(cells))));
}

/// The cells that are in only one of the two.
std::size_t difference(const Cells& stroke, const Cells& repair) {
  constexpr std::uint8_t inRepair = 1;
  constexpr std::uint8_t inBoth = 2;
  const Bounds bounds = boundsOf(repair);
  Bytes marks(Line::slots);
  for (const Point cell : repair) marks[Line::slotOf(cell)] = inRepair;
  std::size_t removed = 0;
  for (const Point cell : stroke) {
    if (bounds.holds(cell) && marks[Line::slotOf(cell)] != 0) {
      marks[Line::slotOf(cell)] = inBoth;
    } else {
      ++removed;
    }
  }
  return removed + static_cast<std::size_t>(std::ranges::count(marks, inRepair));
}

} // namespace

Cells repairStroke(const Cells& points) {
  if (points.empty()) return {{0, 0}, {1, 0}};
  Cells best;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  const auto consider = [&](Cells repair) {
    const std::size_t changed = difference(points, repair);
    if (changed >= least) return;
    least = changed;
    best = std::move(repair);
  };
  for (const OnCollision onCollision : {OnCollision::CutLoop, OnCollision::Stop}) {
    for (const Cells& line :
         {retrace(points, onCollision), reversed(retrace(reversed(points), onCollision))}) {
      consider(withEndsMended(line));
      consider(reversed(withEndsMended(reversed(line))));
    }
  }
  return best;
}

} // namespace tilewright
