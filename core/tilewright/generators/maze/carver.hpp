#pragma once

#include "tilewright/base/rng.hpp"
#include "tilewright/base/trace.hpp"
#include "tilewright/generators/maze/lattice.hpp"

namespace tilewright::maze {

/// One of `sides`, each as likely as another. There must be one.
inline Side pickSide(Sides sides, Rng& rng) {
  // Twelve rolls share out evenly among one to four sides. A roll's word holds its pick from every
  // set, so that the draw need not wait for the set to be known.
  constexpr unsigned rolls = 12;
  static constexpr auto picks = [] {
    std::array<std::uint32_t, rolls> words{};
    for (Sides set = 1; set <= allSides; ++set) {
      unsigned side = 0;
      for (std::uint32_t& word : words) {
        side = (side + 1) % 4;
        while ((set & (1U << side)) == 0) side = (side + 1) % 4;
        word |= side << (2 * set);
      }
    }
    return words;
  }();
  const std::uint32_t word = picks[((rng.next() >> 32U) * rolls) >> 32U];
  return static_cast<Side>((word >> (2 * sides)) & 3U);
}

/// The east or south wall of a cell, in four bytes.
struct InnerWall {
  int code;

  int cell() const { return code / 2; }
  Side side() const { return east + code % 2; }
};

/// The frame that the algorithms share: a lattice in one piece, a stream of draws, and the means to
/// report steps, each of which must be guarded by `isRecording`.
struct Carver {
  Lattice& lattice;
  Rng rng;
  Recorder* recorder;

  /// Every closed wall between two cells of the maze, in random order.
  std::vector<InnerWall> shuffledWalls();

  bool isRecording() const { return tilewright::isRecording(recorder); }

  /// Begins a step at cell `at`. In the caption, `@` stands for `at` and `%` for `other`.
  /// `stack` lists waiting cells, the next one last.
  void tell(std::string_view caption, int at, int other = 0, std::span<const int> stack = {}) const;
  void showCell(int index, Mark mark) const;
  /// Shows a wall as the lattice has it, and gives it the mark.
  void showWall(int index, Side side, Mark mark) const;
  /// Shows a cell and its passages as floor with this mark.
  void showCarved(int index, Mark mark) const;
  /// A whole step: the wall on `side` of `from` has been opened into a new cell.
  void tellCarve(int from, Side side, std::span<const int> stack = {}) const;

  Point placeOf(int index) const { return toLevel(lattice.cellAt(index)); }
};

} // namespace tilewright::maze
