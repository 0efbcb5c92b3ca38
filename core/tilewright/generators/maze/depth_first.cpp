// Walk into a random uncarved neighbour, and step back along the way come when there is none. The
// stack is the way from the start, so its greatest height marks the farthest cell.

#include "tilewright/generators/maze/algorithms.hpp"

#include <memory>

namespace tilewright::maze {

FarCell carveDepthFirst(Carver& carver, int start) {
  // Local copies stay in registers; a store to a cell could otherwise change any of them.
  std::uint8_t* const cells = carver.lattice.cells.data();
  const std::array<int, 4> steps = carver.lattice.steps;
  const int stride = carver.lattice.stride;
  const bool hasRecorder = carver.recorder != nullptr;
  Rng rng = carver.rng;
  // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would be zeroed, and most of this is never used.
  const auto stack = std::make_unique_for_overwrite<int[]>(carver.lattice.cells.size());

  FarCell farthest{start, 0};
  int depth = 0;
  int at = start;
  for (Sides ways = Lattice::uncarvedSides(cells + at, stride); ways != 0;) {
    do {
      const Side side = pickSide(ways, rng);
      stack[depth++] = at;
      cells[at] |= only(side);
      at += steps[side];
      cells[at] = only(opposite(side));
      ways = Lattice::uncarvedSides(cells + at, stride);
      if (hasRecorder && carver.isRecording()) {
        carver.tellCarve(stack[depth - 1], side, {stack.get(), stack.get() + depth});
      }
    } while (ways != 0);

    if (depth > farthest.passages || (depth == farthest.passages && at < farthest.index)) {
      farthest = {at, depth};
    }
    do {
      const int deadEnd = std::exchange(at, stack[--depth]);
      ways = Lattice::uncarvedSides(cells + at, stride);
      if (hasRecorder && carver.isRecording()) {
        carver.tell("Dead end at %. Back to @.", at, deadEnd, {stack.get(), stack.get() + depth});
        carver.showCarved(deadEnd, Mark::Abandoned);
      }
    } while (ways == 0 && depth > 0);
  }
  return farthest;
}

} // namespace tilewright::maze
