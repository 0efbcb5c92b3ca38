#include "tilewright/formats/solution.hpp"

#include "tilewright/search/solve.hpp"

namespace tilewright {

std::vector<Point> solutionToShow(const Level& level, const FormatOptions& options) {
  if (!options.solution) return {};
  if (auto way = solve(level)) return std::move(way->points);
  throw Error(ErrorCode::Impossible,
              say("There is no way from the start ", level.start.value_or(Point{}), " to the exit ",
                  level.exit.value_or(Point{}), '.'));
}

} // namespace tilewright
