// Walk at random through uncarved cells. At a dead end, hunt for the first uncarved cell in reading
// order that touches the maze, join it and walk on. Those cells are kept as bits, so that a hunt
// does not read the maze again.

#include "tilewright/generators/maze/algorithms.hpp"

#include <algorithm>
#include <bit>

namespace tilewright::maze {
namespace {

class CellSet {
public:
  explicit CellSet(int size) : words(size / 64 + 1) {}

  void add(int index) {
    words[index / 64] |= bitOf(index);
    firstWord = std::min(firstWord, index / 64);
  }
  void remove(int index) { words[index / 64] &= ~bitOf(index); }

  /// The lowest index, or -1 if there is none.
  int first() {
    for (; firstWord < static_cast<int>(words.size()); ++firstWord) {
      if (words[firstWord] != 0) return firstWord * 64 + std::countr_zero(words[firstWord]);
    }
    return -1;
  }

private:
  static std::uint64_t bitOf(int index) { return std::uint64_t{1} << (index % 64); }

  std::vector<std::uint64_t> words;
  int firstWord = 0; ///< Those before it are empty.
};

} // namespace

void carveHuntAndKill(Carver& carver, int start) {
  Lattice& lattice = carver.lattice;
  CellSet touching(lattice.size());
  for (int at = start;;) {
    touching.remove(at);
    if (const Sides ways = lattice.uncarvedSides(at); ways != 0) {
      const Side side = pickSide(ways, carver.rng);
      for (Sides passed = ways & ~only(side); passed != 0; passed &= passed - 1) {
        touching.add(lattice.beside(at, std::countr_zero(passed)));
      }
      const int from = std::exchange(at, lattice.open(at, side));
      if (carver.isRecording()) carver.tellCarve(from, side);
      continue;
    }
    const int deadEnd = std::exchange(at, touching.first());
    if (at < 0) return;
    lattice.open(at, pickSide(lattice.carvedSides(at), carver.rng));
    if (carver.isRecording()) {
      carver.tell("Dead end at %. The hunt finds @, the first cell that touches the maze.", at,
                  deadEnd);
      carver.showCell(deadEnd, Mark::Abandoned);
      carver.showCarved(at, Mark::Visited);
    }
  }
}

} // namespace tilewright::maze
