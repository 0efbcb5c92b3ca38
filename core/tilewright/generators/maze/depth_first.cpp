// Walk into a random uncarved neighbour, and go back along the way come when there is none. The
// stack is the way from the start, so its greatest height marks the farthest cell. Only a cell that
// had a choice can have a neighbour left, so going back looks at those alone.

#include "tilewright/generators/maze/algorithms.hpp"

#include <memory>

namespace tilewright::maze {
namespace {

/// Tells of each step from `deadEnd` back along `way`, until that has `depth` cells left.
void tellRetreat(const Carver& carver, int deadEnd, std::span<const int> way, std::size_t depth) {
  while (way.size() > depth && carver.isRecording()) {
    const int at = way.back();
    way = way.first(way.size() - 1);
    carver.tell("Dead end at %. Back to @.", at, deadEnd, way);
    carver.showCarved(std::exchange(deadEnd, at), Mark::Abandoned);
  }
}

} // namespace

FarCell carveDepthFirst(Carver& carver, int start) {
  // Local copies stay in registers; a store to a cell could otherwise change any of them.
  std::uint8_t* const cells = carver.lattice.cells.data();
  const std::array<int, 4> steps = carver.lattice.steps;
  const int stride = carver.lattice.stride;
  const bool hasRecorder = carver.recorder != nullptr;
  Rng rng = carver.rng;
  // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would be zeroed, and most of this is never used.
  const auto memory = std::make_unique_for_overwrite<int[]>(2 * carver.lattice.cells.size());
  int* const stack = memory.get();
  int* const forkDepths = stack + carver.lattice.size();

  FarCell farthest{start, 0};
  int depth = 0;
  int forks = 0;
  int at = start;
  for (Sides ways = Lattice::uncarvedSides(cells + at, stride); ways != 0;) {
    Sides open = cells[at];
    Side side = north;
    // A recorder is told outside this loop, as a call inside would put its variables in memory.
    do {
      side = pickSide(ways, rng);
      forkDepths[forks] = depth;
      forks += (ways & (ways - 1)) != 0 ? 1 : 0;
      stack[depth++] = at;
      cells[at] = open | only(side);
      at += steps[side];
      open = only(opposite(side));
      cells[at] = open;
      ways = Lattice::uncarvedSides(cells + at, stride);
    } while (ways != 0 && !hasRecorder);
    if (hasRecorder) {
      if (carver.isRecording()) carver.tellCarve(stack[depth - 1], side, {stack, stack + depth});
      if (ways != 0) continue;
    }

    const FarCell deadEnd{at, depth};
    if (depth > farthest.passages || (depth == farthest.passages && at < farthest.index)) {
      farthest = deadEnd;
    }
    while (ways == 0 && forks > 0) {
      depth = forkDepths[--forks];
      at = stack[depth];
      ways = Lattice::uncarvedSides(cells + at, stride);
    }
    if (hasRecorder) {
      tellRetreat(carver, deadEnd.index, {stack, stack + deadEnd.passages}, ways == 0 ? 0 : depth);
    }
  }
  return farthest;
}

} // namespace tilewright::maze
