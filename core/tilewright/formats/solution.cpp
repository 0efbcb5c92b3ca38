#include "tilewright/formats/solution.hpp"

#include "tilewright/search/solve.hpp"

#include <cstdlib>

namespace tilewright {

std::vector<Point> solutionToShow(const Level& level, const FormatOptions& options) {
  if (options.way) {
    const std::vector<Point>& way = *options.way;
    for (std::size_t i = 0; i < way.size(); ++i) {
      checkInside(level, way[i], "The way's point");
      const Point step = way[i] - way[i > 0 ? i - 1 : 0];
      if (std::abs(step.x) <= 1 && std::abs(step.y) <= 1) continue;
      throw Error(ErrorCode::InvalidOption, say("way jumps from ", way[i - 1], " to ", way[i], '.'),
                  "way");
    }
    return way;
  }
  if (!options.solution) return {};
  if (auto way = solve(level)) return std::move(way->points);
  throw Error(ErrorCode::Impossible,
              say("There is no way from the start ", level.start.value_or(Point{}), " to the exit ",
                  level.exit.value_or(Point{}), '.'));
}

} // namespace tilewright
