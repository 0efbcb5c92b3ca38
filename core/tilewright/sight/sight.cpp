#include "tilewright/sight/sight.hpp"

#include "tilewright/sight/shadowcast.hpp"

namespace tilewright {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max();

int radiusOf(const SightOptions& options) {
  if (options.radius.value_or(0) < 0) checkOptions(options);
  return options.radius.value_or(unlimited);
}

} // namespace

void SightOptions::declare(OptionVisitor& option) {
  option(radius, {.name = "radius",
                  .help = "How far sight reaches: a cell is in range if dx² + dy² ≤ radius².",
                  .min = 0,
                  .max = unlimited,
                  .sliderMax = 40,
                  .unset = "no limit"});
}

FieldOfView fieldOfView(CellSource& grid, Point from, const SightOptions& options) {
  checkInside({grid.width, grid.height}, from, "from");
  return sight::shadowcast(grid, from, radiusOf(options), {});
}

bool canSee(CellSource& grid, Point from, Point to, const SightOptions& options) {
  checkInside({grid.width, grid.height}, from, "from");
  checkInside({grid.width, grid.height}, to, "to");
  return sight::shadowcast(grid, from, radiusOf(options), to).sees(to);
}

FieldOfView fieldOfView(const Grid& grid, Point from, const SightOptions& options) {
  GridSource source(grid);
  return fieldOfView(source, from, options);
}

bool canSee(const Grid& grid, Point from, Point to, const SightOptions& options) {
  GridSource source(grid);
  return canSee(source, from, to, options);
}

} // namespace tilewright
