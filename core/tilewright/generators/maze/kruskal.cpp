// Take the walls in random order, and open each one whose two cells are not yet joined. A forest
// of parent links says which cells are.

#include "tilewright/generators/maze/algorithms.hpp"

namespace tilewright::maze {
namespace {

/// `parents` holds minus its size for a root. The way there is halved for next time.
int rootOf(std::vector<int>& parents, int index) {
  while (parents[index] >= 0) {
    const int parent = parents[index];
    if (parents[parent] < 0) return parent;
    index = parents[index] = parents[parent];
  }
  return index;
}

/// False if the two were joined already.
bool join(std::vector<int>& parents, int first, int second) {
  int larger = rootOf(parents, first);
  int smaller = rootOf(parents, second);
  if (larger == smaller) return false;
  if (parents[larger] > parents[smaller]) std::swap(larger, smaller);
  parents[larger] += parents[smaller];
  parents[smaller] = larger;
  return true;
}

} // namespace

void carveKruskal(Carver& carver) {
  Lattice& lattice = carver.lattice;
  std::vector<int> parents(lattice.size(), -1);
  for (const InnerWall wall : carver.shuffledWalls()) {
    const int at = wall.cell();
    const int next = lattice.beside(at, wall.side());
    const bool opens = join(parents, at, next);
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
