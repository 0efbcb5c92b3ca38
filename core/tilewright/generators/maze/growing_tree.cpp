// Keep a list of the cells that may still grow. Growing from the newest gives depth-first's long
// corridors and from a random one Prim's branching; this mixes the two.

#include "tilewright/generators/maze/algorithms.hpp"

namespace tilewright::maze {

void carveGrowingTree(Carver& carver, int start) {
  constexpr double chanceOfNewest = 0.75;
  Lattice& lattice = carver.lattice;
  std::vector<int> growing{start};
  while (!growing.empty()) {
    const auto count = static_cast<int>(growing.size());
    const int chosen = carver.rng.chance(chanceOfNewest) ? count - 1 : carver.rng.below(count);
    const int at = growing[chosen];
    const Sides ways = lattice.uncarvedSides(at);
    if (ways != 0) {
      const Side side = pickSide(ways, carver.rng);
      growing.push_back(lattice.open(at, side));
      if (carver.isRecording()) carver.tellCarve(at, side, growing);
      continue;
    }
    if (chosen < count - 1) {
      // The hole is filled from next to the end, so that the newest stays last.
      growing[chosen] = growing[count - 2];
      growing[count - 2] = growing.back();
    }
    growing.pop_back();
    if (carver.isRecording()) {
      carver.tell("Nothing can grow from @, so it leaves the list.", at, at, growing);
      carver.showCarved(at, Mark::Abandoned);
    }
  }
}

} // namespace tilewright::maze
