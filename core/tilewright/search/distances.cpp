// A breadth-first flood, ring by ring. Whether a neighbour is new cannot be predicted, so each one
// is written to the queue, and the queue's end moves on only if it was.

#include "tilewright/search/distances.hpp"

#include "tilewright/base/error.hpp"
#include "tilewright/search/board.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using namespace search;

void checkSources(const Grid& grid, std::span<const Point> from) {
  checkGrid(grid);
  for (const Point source : from) checkEndpoint(grid, source, "from");
}

/// Calls `visit(spot, steps)` for each cell that can be reached, nearest first.
template <class Visit> Farthest flood(const Grid& grid, std::span<const Point> from, Visit visit) {
  const Board board(grid);
  std::uint8_t* const states = board.states.get();
  const int stride = board.stride;
  const auto queue = scratch<int>(grid.cells.size() + 1);
  int* end = queue.get();
  const auto offer = [&](int spot) {
    *end = spot;
    end += states[spot];
    states[spot] = blocked;
  };
  for (const Point source : from) offer(board.spotOf(source));

  int steps = -1;
  const int* ring = queue.get();
  for (const int* next = ring; next != end;) {
    ring = next;
    ++steps;
    for (const int* const ringEnd = end; next != ringEnd; ++next) {
      const int spot = *next;
      visit(spot, steps);
      offer(spot - stride);
      offer(spot - 1);
      offer(spot + 1);
      offer(spot + stride);
    }
  }
  if (steps < 0) return {};
  return {board.pointAt(*std::min_element<const int*>(ring, end)), steps,
          static_cast<int>(end - queue.get())};
}

} // namespace

Ints distances(const Grid& grid, std::span<const Point> from) {
  checkSources(grid, from);
  // Rows are as far apart as the board's while it floods, and are closed up afterwards.
  const int stride = grid.width + 1;
  Ints steps(static_cast<std::size_t>(stride) * grid.height, -1);
  flood(grid, from,
        [first = steps.data(), stride](int spot, int count) { first[spot - stride - 1] = count; });
  for (int y = 1; y < grid.height; ++y) {
    std::copy_n(&steps[y * stride], grid.width, &steps[y * grid.width]);
  }
  steps.resize(grid.cells.size());
  return steps;
}

Farthest farthest(const Grid& grid, std::span<const Point> from) {
  checkSources(grid, from);
  if (from.empty()) throw Error(ErrorCode::InvalidInput, "from must hold at least one point.");
  return flood(grid, from, [](int /*spot*/, int /*steps*/) {});
}

} // namespace tilewright
