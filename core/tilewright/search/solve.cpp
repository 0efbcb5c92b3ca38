#include "tilewright/search/solve.hpp"

#include "tilewright/search/board.hpp"
#include "tilewright/search/distances.hpp"
#include "tilewright/search/tidy_way.hpp"

#include <algorithm>

namespace tilewright {
namespace {

Point checkedEnd(const Level& level, std::optional<Point> end, std::string_view name) {
  if (!end) {
    throw Error(ErrorCode::InvalidInput,
                say("The level has no ", name, ", so it has no way from start to exit."));
  }
  search::checkEndpoint(level, *end, name);
  return *end;
}

/// Calls `visit(index, steps)` for a route's points from `origin` on, forwards and then backwards,
/// as far as the route can be walked.
template <class Visit>
void walkRoute(const Grid& grid, const Route& route, int origin, Visit visit) {
  for (const int direction : {1, -1}) {
    for (int index = origin; index >= 0 && index < std::ssize(route.points); index += direction) {
      if (!isWalkable(grid[route.points[index]])) break;
      visit(index, (index - origin) * direction);
    }
  }
}

/// Where a route first passes `at`.
std::optional<int> indexOn(const Route& route, Point at) {
  const auto found = std::ranges::find(route.points, at);
  if (found == route.points.end()) return {};
  return static_cast<int>(found - route.points.begin());
}

/// Along the first route that joins the two; empty if none does.
std::vector<Point> wayAlongRoutes(const Level& level, Point start, Point exit) {
  std::vector<Point> way;
  for (const Route& route : level.routes) {
    const std::optional<int> first = indexOn(route, start);
    if (!first) continue;
    std::optional<int> last;
    walkRoute(level, route, *first, [&](int index, int /*steps*/) {
      if (!last && route.points[index] == exit) last = index;
    });
    if (!last) continue;
    for (int index = *first; index != *last; index += *last > *first ? 1 : -1) {
      way.push_back(route.points[index]);
    }
    way.push_back(exit);
    break;
  }
  return way;
}

} // namespace

std::optional<FoundPath> solve(const Level& level) {
  checkLevel(level);
  const Point start = checkedEnd(level, level.start, "start");
  const Point exit = checkedEnd(level, level.exit, "exit");
  FoundPath way{level.routes.empty() ? search::tidyWay(level, start, exit)
                                     : wayAlongRoutes(level, start, exit)};
  if (way.points.empty()) return {};
  way.cost = static_cast<double>(way.points.size() - 1);
  return way;
}

Ints heat(const Level& level) {
  checkLevel(level);
  const Point start = checkedEnd(level, level.start, "start");
  if (level.routes.empty()) return distances(level, start);
  Ints counts(level.cells.size(), -1);
  for (const Route& route : level.routes) {
    walkRoute(level, route, indexOn(route, start).value_or(0), [&](int index, int steps) {
      int& count = counts[level.indexOf(route.points[index])];
      if (count < 0 || steps < count) count = steps;
    });
  }
  return counts;
}

} // namespace tilewright
