// From each cell outside the maze, walk at random until the maze is met, then carve the walk
// without its loops. That makes every spanning tree equally likely. A cell remembers only the side
// by which it was last left, which erases the loops.

#include "tilewright/generators/fixes.hpp"
#include "tilewright/generators/maze/algorithms.hpp"

namespace tilewright::maze {
namespace {

/// Any root keeps the mazes uniform; the first walk finds a central one soonest.
int centralCell(const Lattice& lattice) {
  int index = lattice.indexOf({lattice.columns / 2, lattice.rows / 2});
  while (!lattice.isUncarved(index)) index = (index + 1) % lattice.size();
  return index;
}

/// Shows the step from `from` in the walk that is kept, for the recording only, in `shown`.
void tellWalk(const Carver& carver, const Bytes& leftBy, int from, std::vector<int>& shown) {
  const int to = carver.lattice.beside(from, leftBy[from]);
  shown.push_back(from);
  std::size_t kept = 0;
  while (kept < shown.size() && shown[kept] != to) ++kept;
  carver.tell(kept < shown.size() ? "The walk meets itself at @, so the loop is erased."
                                  : "Walk at random from % to @.",
              to, from);
  carver.showCell(from, Mark::Frontier);
  carver.showWall(from, leftBy[from], Mark::Frontier);
  for (; shown.size() > kept; shown.pop_back()) {
    if (shown.back() != to) carver.showCell(shown.back(), Mark::None);
    carver.showWall(shown.back(), leftBy[shown.back()], Mark::None);
  }
}

void carveWalk(const Carver& carver, const Bytes& leftBy, int first) {
  Lattice& lattice = carver.lattice;
  bool isOutside = true;
  for (int at = first; isOutside;) {
    isOutside = lattice.isUncarved(lattice.beside(at, leftBy[at]));
    const int from = std::exchange(at, lattice.open(at, leftBy[at]));
    if (carver.isRecording()) carver.showCarved(from, Mark::Visited);
  }
}

} // namespace

void carveWilson(Carver& carver) {
  Lattice& lattice = carver.lattice;
  Bytes ways(lattice.size());
  for (int index = 0; index < lattice.size(); ++index) {
    if (lattice.isUncarved(index)) ways[index] = lattice.uncarvedSides(index);
  }
  const int root = centralCell(lattice);
  lattice.cells[root] = 0;
  if (carver.isRecording()) {
    carver.tell("The maze begins as the one cell @.", root);
    carver.showCarved(root, Mark::Visited);
  }

  // Over ten times what a rectangle of any allowed size is expected to need.
  std::int64_t stepsLeft = 60'000'000 + std::int64_t{100} * lattice.size();
  Bytes leftBy(lattice.size());
  std::vector<int> shown;
  Rng rng = carver.rng;
  for (int first = 0; first < lattice.size(); ++first) {
    if (!lattice.isUncarved(first)) continue;
    int at = first;
    for (; lattice.isUncarved(at) && stepsLeft > 0; --stepsLeft) {
      const Side side = pickSide(ways[at], rng);
      leftBy[at] = side;
      if (carver.isRecording()) tellWalk(carver, leftBy, at, shown);
      at = lattice.beside(at, side);
    }
    if (lattice.isUncarved(at)) {
      throw Error(ErrorCode::GaveUp,
                  "Wilson's random walks take too long in a shape as long and narrow as this.",
                  "algorithm",
                  {changing("Use kruskal, which looks alike", "algorithm", "kruskal")});
    }
    if (carver.isRecording()) {
      carver.tell("The walk from % has met the maze at @, and is carved.", at, first);
      shown.clear();
    }
    carveWalk(carver, leftBy, first);
  }
}

} // namespace tilewright::maze
