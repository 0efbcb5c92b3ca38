// Take the walls in random order, and open each one whose two cells are not yet joined.

#include "tilewright/base/disjoint_sets.hpp"
#include "tilewright/generators/maze/algorithms.hpp"

namespace tilewright::maze {

void carveKruskal(Carver& carver) {
  Lattice& lattice = carver.lattice;
  DisjointSets joined(lattice.size());
  for (const InnerWall wall : carver.shuffledWalls()) {
    const int at = wall.cell();
    const int next = lattice.beside(at, wall.side());
    const bool opens = joined.unite(at, next);
    if (opens) lattice.open(at, wall.side());
    if (!carver.isRecording()) continue;
    carver.tell(opens ? "Nothing joins @ and % yet, so their wall opens."
                      : "There is a way from @ to % already, so their wall stays.",
                at, next);
    carver.showCarved(at, Mark::Visited);
    carver.showCarved(next, Mark::Visited);
  }
}

} // namespace tilewright::maze
