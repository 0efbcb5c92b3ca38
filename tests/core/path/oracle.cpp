#include "path/oracle.hpp"

#include "support/oracles.hpp"
#include "tilewright/tiles/rules.hpp"

#include <algorithm>
#include <map>

namespace tilewright::test {
namespace {

using Points = std::vector<Point>;

bool goesDown(Direction way) { return way == Direction::Ttb || way == Direction::Btt; }
bool goesBack(Direction way) { return way == Direction::Rtl || way == Direction::Btt; }
bool has(const Points& points, Point at) { return std::ranges::count(points, at) > 0; }

/// A tile's cells in travel order, from the top left of its box.
Points cellsOf(const Tile& tile, Direction way) {
  Points cells;
  for (const TileCell& cell : tile.path) {
    cells.push_back(goesDown(way) ? Point{cell.y, cell.x} : cell.point());
  }
  if (goesBack(way)) std::ranges::reverse(cells);
  return cells;
}

bool boxFits(const Tile& tile, Direction way, Point corner, const PathOptions& options) {
  return corner.x >= 0 && corner.y >= 0 &&
         corner.x + (goesDown(way) ? tile.height : tile.width) <= options.width &&
         corner.y + (goesDown(way) ? tile.width : tile.height) <= options.height;
}

bool isMasked(const PathOptions& options, Point at) {
  return options.mask && options.mask->cells[at.y * options.width + at.x] != 0;
}

std::vector<const Tile*> usableTiles(const PathOptions& options) {
  std::vector<const Tile*> tiles;
  if (options.tiles) {
    for (const TileChoice& choice : *options.tiles) tiles.push_back(&std::get<Tile>(choice.tile));
  } else {
    for (const Tile& tile : builtInTiles()) tiles.push_back(&tile);
  }
  std::erase_if(tiles, [&](const Tile* tile) {
    for (const TileWeight& given : options.weights.value_or(TileWeights())) {
      if (given.title == tile->title && given.weight == 0) return true;
    }
    if (options.crossings) return false;
    const Points cells = cellsOf(*tile, Direction::Ltr);
    return std::ranges::any_of(cells, [&](Point at) { return std::ranges::count(cells, at) > 1; });
  });
  return tiles;
}

Point startOf(const PathOptions& options) {
  const Direction way = options.direction;
  if (goesDown(way)) {
    return {options.startX.value_or(options.width / 2), goesBack(way) ? options.height - 1 : 0};
  }
  return {goesBack(way) ? options.width - 1 : 0, options.startY.value_or(options.height / 2)};
}

void extend(const PathOptions& options, const std::vector<const Tile*>& tiles, const Points& route,
            bool hasRequired, std::set<Ending>& endings) {
  for (const Tile* tile : tiles) {
    const Points cells = cellsOf(*tile, options.direction);
    const Point corner = route.back() - cells[0];
    bool fits = boxFits(*tile, options.direction, corner, options);
    Points longer = route;
    for (std::size_t i = 1; fits && i < cells.size(); ++i) {
      longer.push_back(corner + cells[i]);
      fits = !has(route, longer.back()) && !isMasked(options, longer.back());
    }
    if (!fits) continue;
    const bool isComplete = hasRequired || tile->title == options.requiredTile;
    const Point end = longer.back();
    if (isComplete) endings.insert({end.y, end.x, static_cast<int>(longer.size()) - 1});
    extend(options, tiles, longer, isComplete, endings);
  }
}

/// One of several routes, as a request of its own.
PathOptions requestOf(PathOptions options, std::size_t route) {
  if (route > 0) {
    options.startX = options.startY = std::nullopt;
    options.goal.reset();
  }
  if (!options.routes.list) return options;
  const RouteRequest own = (*options.routes.list)[route];
  options.direction = own.direction.value_or(options.direction);
  if (own.startX) options.startX = own.startX;
  if (own.startY) options.startY = own.startY;
  if (own.goal) options.goal = own.goal;
  if (own.minLength) options.minLength = own.minLength;
  if (own.maxLength) options.maxLength = own.maxLength;
  return options;
}

std::string routeFault(const Route& route, PathOptions options) {
  const Points& points = route.points;
  if (options.routes.count > 1) {
    options.startX = options.startX.value_or(points[0].x);
    options.startY = options.startY.value_or(points[0].y);
  }
  const Ending ending{points.back().y, points.back().x, static_cast<int>(points.size()) - 1};
  if (!meetsGoal(options, ending)) return "It ends in the wrong place.";
  if (!meetsLength(options, ending)) return "It has the wrong length.";

  const std::vector<const Tile*> tiles = usableTiles(options);
  Points rebuilt{startOf(options)};
  std::size_t next = 0;
  for (const PlacedTile& placed : route.tiles) {
    const auto tile = std::ranges::find(tiles, placed.name, &Tile::title);
    if (tile == tiles.end()) return "A tile is not in play.";
    const Point corner{placed.x, placed.y};
    if (!boxFits(**tile, options.direction, corner, options)) return "A box sticks out.";
    const Points cells = cellsOf(**tile, options.direction);
    if (corner + cells[0] != rebuilt.back()) return "A tile does not join the last.";
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Waypoint& waypoint = route.waypoints.at(next++);
      const WaypointType type = i == 0 ? WaypointType::Entry
                                : i + 1 == cells.size()
                                    ? WaypointType::Exit
                                    : typeBetween(cells[i - 1], cells[i], cells[i + 1]);
      const Point at = corner + cells[i];
      if (waypoint != Waypoint{at.x, at.y, type, placed.name}) return "A waypoint is wrong.";
      if (i > 0) rebuilt.push_back(at);
    }
  }
  return rebuilt == points && next == route.waypoints.size() ? "" : "The tiles give other points.";
}

struct Visit {
  int route;
  char shape; ///< '-', '|', or '+' for a bend or an end.
};

char shapeAt(const Points& points, std::size_t i) {
  if (i == 0 || i + 1 == points.size()) return '+';
  return points[i - 1].y == points[i + 1].y ? '-' : points[i - 1].x == points[i + 1].x ? '|' : '+';
}

std::string cellFault(const Level& level, const PathOptions& options) {
  std::map<int, std::vector<Visit>> visits;
  for (int route = 0; route < std::ssize(level.routes); ++route) {
    const Points& points = level.routes[route].points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (isMasked(options, points[i])) return "A route lies on the mask.";
      visits[level.indexOf(points[i])].push_back({route, shapeAt(points, i)});
    }
  }
  Grid expected = filledGrid(options.width, options.height, Ground);
  for (int index = 0; index < expected.cellCount(); ++index) {
    if (isMasked(options, expected.pointAt(index))) expected.cells[index] = Masked;
  }
  std::size_t crossings = 0;
  for (const auto& [index, here] : visits) {
    expected.cells[index] = Floor;
    if (here.size() == 1) continue;
    if (here.size() > 2 || here[0].shape + here[1].shape != '-' + '|') return "Routes collide.";
    ++crossings;
  }
  if (expected != level) return "The cells are not the routes and the mask.";
  if (crossings != level.crossings->size()) return "A crossing is not reported.";
  if (crossings > 0 && !options.crossings) return "There is a forbidden crossing.";
  for (const Crossing& crossing : *level.crossings) {
    const std::vector<Visit>& here = visits[level.indexOf({crossing.x, crossing.y})];
    const char top = crossing.over == Strand::Horizontal ? '-' : '|';
    const std::size_t over = here.at(1).shape == top ? 1 : 0;
    if (here[over].route != crossing.overRoute || here[1 - over].route != crossing.underRoute) {
      return "A crossing names the wrong routes.";
    }
    if ((*level.art)[crossing.y][crossing.x] != top) return "The art hides the upper strand.";
  }
  const bool statsHold = level.stats["floor"] == Value(visits.size()) &&
                         level.stats["regions"] == Value(countRegions(level));
  return statsHold ? "" : "The stats are wrong.";
}

} // namespace

Tile tileOfSteps(std::string title, int entryRow, int height, std::string_view steps) {
  Tile tile{.title = std::move(title), .height = height, .path = {{0, entryRow}}};
  for (const char step : steps) {
    const Point at = tile.path.back().point() + sideSteps[std::string_view("URDL").find(step)];
    tile.path.push_back({at.x, at.y});
  }
  tile.width = tile.path.back().x + 1;
  inferTypes(tile.path);
  return completeTile(tile);
}

Tile randomTile(Rng& rng, std::string title) {
  if (rng.chance(0.06)) return tileOfSteps(std::move(title), 1, 3, "RRULDDRR");
  const int width = rng.between(2, 5);
  const Grid box{width, rng.between(1, 4)};
  for (;;) {
    Points cells{{0, rng.below(box.height)}};
    std::string steps;
    for (int tries = 0; tries < 30; ++tries) {
      const int side = rng.below(4);
      const Point next = cells.back() + sideSteps[side];
      if (!box.contains(next) || has(cells, next)) continue;
      cells.push_back(next);
      steps += "URDL"[side];
      if (next.x == width - 1 && rng.chance(0.6)) {
        return tileOfSteps(std::move(title), cells[0].y, box.height, steps);
      }
    }
  }
}

std::set<Ending> everyEnding(const PathOptions& options) {
  std::set<Ending> endings;
  if (isMasked(options, startOf(options))) return endings;
  extend(options, usableTiles(options), {startOf(options)}, !options.requiredTile, endings);
  return endings;
}

bool meetsGoal(const PathOptions& options, const Ending& ending) {
  if (options.goal) return *options.goal == Point{ending.x, ending.y};
  const bool down = goesDown(options.direction);
  const int far = goesBack(options.direction) ? 0 : (down ? options.height : options.width) - 1;
  return (down ? ending.y : ending.x) == far;
}

bool meetsLength(const PathOptions& options, const Ending& ending) {
  return ending.length >= options.minLength.value_or(0) &&
         ending.length <= options.maxLength.value_or(ending.length);
}

std::string faultOf(const Level& level, const PathOptions& options) {
  if (std::ssize(level.routes) != options.routes.count) return "The count of routes is wrong.";
  bool hasRequired = !options.requiredTile;
  for (std::size_t route = 0; route < level.routes.size(); ++route) {
    const std::string fault = routeFault(level.routes[route], requestOf(options, route));
    if (!fault.empty()) return say("Route ", route, ": ", fault);
    for (const PlacedTile& tile : level.routes[route].tiles) {
      hasRequired = hasRequired || tile.name == options.requiredTile;
    }
  }
  if (!hasRequired) return "The required tile is missing.";
  const Points& first = level.routes[0].points;
  if (level.start != first.front() || level.exit != first.back() ||
      level.stats["solutionLength"] != Value(first.size() - 1)) {
    return "The start, exit or solution is not the first route's.";
  }
  return cellFault(level, options);
}

} // namespace tilewright::test
