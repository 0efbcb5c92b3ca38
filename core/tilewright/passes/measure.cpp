#include "tilewright/passes/measure.hpp"

#include "tilewright/base/planes.hpp"

#include <algorithm>

namespace tilewright::passes {
namespace {

Value boundsOf(const BitRows& floor) {
  Point low{floor.width, floor.height};
  Point high{-1, -1};
  for (int y = 0; y < floor.height; ++y) {
    const auto [first, last] = extentOfRow(floor, y);
    if (last < 0) continue;
    low = {std::min(low.x, first), std::min(low.y, y)};
    high = {std::max(high.x, last), y};
  }
  return countsOf(
      {{"x", low.x}, {"y", low.y}, {"width", high.x - low.x + 1}, {"height", high.y - low.y + 1}});
}

} // namespace

Value countsOf(std::initializer_list<Count> counts) {
  Value named;
  for (const Count& count : counts) named.set(count.name, count.number);
  return named;
}

Value measureFloor(const BitRows& floor, int regions) {
  const int count = countSet(floor);
  Value stats = countsOf({{"regions", regions}, {"floor", count}});
  stats.set("fill", static_cast<double>(count) / (floor.width * floor.height));
  if (count > 0) stats.set("bounds", boundsOf(floor));
  return stats;
}

} // namespace tilewright::passes
