#include "tilewright/tiles/stroke.hpp"

#include "tilewright/tiles/art.hpp"
#include "tilewright/tiles/bounds.hpp"
#include "tilewright/tiles/line.hpp"
#include "tilewright/tiles/repair.hpp"
#include "tilewright/tiles/rules.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using Finding = std::optional<StrokeFault>;

void checkLimits(const std::vector<Point>& points) {
  if (points.size() > maxStrokePoints) {
    throw Error(ErrorCode::Limit, say("The stroke has ", points.size(), " points; the limit is ",
                                      maxStrokePoints, '.'));
  }
  const Bounds allowed{{-maxStrokeOffset, -maxStrokeOffset}, {maxStrokeOffset, maxStrokeOffset}};
  for (const Point point : points) {
    if (allowed.holds(point)) continue;
    throw Error(ErrorCode::Limit, say("The stroke's point ", point, " is past the limit of ",
                                      maxStrokeOffset, " from the origin."));
  }
}

bool areNeighbours(Point a, Point b) { return std::ranges::count(sideSteps, b - a) == 1; }

Finding findLineFault(const std::vector<Point>& points) {
  constexpr std::string_view crossingRule = " It may only go straight across a straight part.";
  Line line;
  line.push(points.front());
  Bounds bounds{points.front(), points.front()};
  for (const Point next : std::span(points).subspan(1)) {
    if (!areNeighbours(line.head(), next)) {
      return StrokeFault{StrokeRule::Gap,
                         say("The line goes from ", line.head(), " to ", next,
                             ". Each cell must share a side with the one before."),
                         next};
    }
    bounds.include(next);
    if (!bounds.fitsTile() || line.cells().size() == maxStrokeCells) {
      return StrokeFault{StrokeRule::Size,
                         say("The line is past the limit of ", maxTileSide, " x ", maxTileSide,
                             " cells and a length of ", maxStrokeCells, '.'),
                         next};
    }
    if (!line.allows(next)) {
      return StrokeFault{StrokeRule::Overlap, say("The line runs into itself.", crossingRule),
                         line.isMidCrossing() ? line.head() : next};
    }
    line.push(next);
  }
  if (!line.isMidCrossing()) return {};
  return StrokeFault{StrokeRule::Overlap, say("The line ends on itself.", crossingRule),
                     line.head()};
}

bool runsLeftwards(const std::vector<Point>& points) { return points.front().x > points.back().x; }

Finding findFault(const std::vector<Point>& points) {
  if (points.size() < 2) {
    return StrokeFault{StrokeRule::Length, "A tile needs a line of at least two cells.",
                       points.empty() ? Point{} : points.front()};
  }
  if (auto fault = findLineFault(points)) return fault;
  const Bounds bounds = boundsOf(points);
  const Point entry = runsLeftwards(points) ? points.back() : points.front();
  const Point exit = runsLeftwards(points) ? points.front() : points.back();
  if (bounds.width() == 1) {
    return StrokeFault{StrokeRule::Exit,
                       "A tile runs from left to right, so it must be at least two cells wide.",
                       exit};
  }
  if (entry.x != bounds.low.x) {
    return StrokeFault{StrokeRule::Entry,
                       "One end must be in the leftmost column, to join the tile before.", entry};
  }
  if (exit.x != bounds.high.x) {
    return StrokeFault{StrokeRule::Exit,
                       "One end must be in the rightmost column, to join the next tile.", exit};
  }
  return {};
}

void requireSound(const std::vector<Point>& points) {
  const auto fault = checkStroke(points);
  if (!fault) return;
  const auto code = fault->rule == StrokeRule::Size ? ErrorCode::Limit : ErrorCode::InvalidInput;
  Error error(code, fault->message);
  error.fixes.push_back({"Use the repaired line", {}});
  error.fixes[0].options.set("points", toValue(fault->repair));
  throw error;
}

/// Gives the tile that box and that path, with no art.
void setLine(Tile& tile, const std::vector<Point>& points, const Bounds& box) {
  tile.width = box.width();
  tile.height = box.height();
  tile.art.clear();
  tile.path.clear();
  for (const Point point : points) tile.path.push_back({point.x - box.low.x, point.y - box.low.y});
  if (runsLeftwards(points)) std::ranges::reverse(tile.path);
  inferTypes(tile.path);
}

/// A cell's comments and unknown keys stay with it if the new line passes there too.
void carryExtras(const Tile& old, Tile& tile, Point shift) {
  for (const TileCell& before : old.path) {
    if (!before.extra) continue;
    const auto same = std::ranges::find_if(tile.path, [&](const TileCell& cell) {
      return cell.point() == before.point() - shift && !cell.extra;
    });
    if (same != tile.path.end()) same->extra = before.extra;
  }
}

} // namespace

std::optional<StrokeFault> checkStroke(const std::vector<Point>& points) {
  checkLimits(points);
  auto fault = findFault(points);
  if (fault) fault->repair = repairStroke(points);
  return fault;
}

Tile tileFromStroke(const std::vector<Point>& points, std::string_view title) {
  requireSound(points);
  Tile tile{.title = std::string(title)};
  setLine(tile, points, boundsOf(points));
  return completeTile(std::move(tile));
}

Tile redrawTile(Tile tile, const std::vector<Point>& points) {
  const Tile old = completeTile(tile);
  requireSound(points);
  ArtGrid scenery(old);
  for (const TileCell& cell : old.path) scenery.at(cell.point()) = emptyGlyph;

  Bounds box = boundsOf(points);
  std::vector<Point> decorations;
  for (int y = 0; y < old.height; ++y) {
    for (int x = std::max(0, box.low.x); x < old.width && x <= box.high.x; ++x) {
      if (scenery.at({x, y}) == emptyGlyph || !box.with({x, y}).fitsTile()) continue;
      box.include({x, y});
      decorations.push_back({x, y});
    }
  }
  setLine(tile, points, box);
  carryExtras(old, tile, box.low);
  ArtGrid art(tile.width, tile.height);
  for (const Point cell : decorations) art.at(cell - box.low) = scenery.at(cell);
  drawPath(art, tile.path, styleOf(old));
  tile.art = art.rows();
  return tile;
}

} // namespace tilewright
