// Keep a frontier of the cells that touch the maze. Take any of them, and join it to any of its
// carved neighbours.

#include "tilewright/generators/maze/algorithms.hpp"

#include <bit>

namespace tilewright::maze {

void carvePrim(Carver& carver, int start) {
  Lattice& lattice = carver.lattice;
  Bytes sidesToMaze(lattice.size());
  std::vector<int> frontier;
  for (int at = start;;) {
    for (Sides ways = lattice.uncarvedSides(at); ways != 0; ways &= ways - 1) {
      const Side side = std::countr_zero(ways);
      const int next = lattice.beside(at, side);
      if (sidesToMaze[next] == 0) frontier.push_back(next);
      sidesToMaze[next] |= only(opposite(side));
      if (carver.isRecording()) carver.showCell(next, Mark::Frontier);
    }
    if (frontier.empty()) return;

    const int chosen = carver.rng.below(static_cast<int>(frontier.size()));
    at = std::exchange(frontier[chosen], frontier.back());
    frontier.pop_back();
    const int parent = lattice.open(at, pickSide(sidesToMaze[at], carver.rng));
    if (carver.isRecording()) {
      carver.tell("Take @ from the frontier and join it to %.", at, parent);
      carver.showCarved(at, Mark::Visited);
    }
  }
}

} // namespace tilewright::maze
