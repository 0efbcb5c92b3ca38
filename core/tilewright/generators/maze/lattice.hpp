#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright::maze {

/// A set of sides has bit `1 << side`: N=1, E=2, S=4, W=8.
using Sides = unsigned;

inline constexpr Sides allSides = 15;

constexpr Sides only(Side side) { return 1U << side; }

/// Between a maze cell's column and row and its place in the level.
constexpr Point toLevel(Point cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }
constexpr Point toMaze(Point at) { return {at.x / 2, at.y / 2}; }

/// A maze as one byte a cell: `uncarved`, or else the cell's open sides. Masked cells and a frame
/// round the whole are 0, so no step needs a bounds test. A cell is named by its index in `cells`.
struct Lattice {
  /// A bit for each side above the open ones, so that four neighbours merge without shifts.
  static constexpr std::uint8_t uncarved = allSides << 4U;

  /// Every cell closed.
  Lattice(int columns, int rows);
  /// From a grid of columns x rows, whose floor is to be carved.
  explicit Lattice(const Grid& shape);

  int indexOf(Point cell) const { return (cell.y + 1) * stride + cell.x + 1; }
  Point cellAt(int index) const { return {index % stride - 1, index / stride - 1}; }
  int size() const { return static_cast<int>(cells.size()); }
  int beside(int index, Side side) const { return index + steps[side]; }

  bool isUncarved(int index) const { return cells[index] == uncarved; }
  Sides uncarvedSides(int index) const { return uncarvedSides(&cells[index], stride); }
  static Sides uncarvedSides(const std::uint8_t* cell, int stride) {
    return ((cell[-stride] & 0x10U) | (cell[1] & 0x20U) | (cell[stride] & 0x40U) |
            (cell[-1] & 0x80U)) >>
           4U;
  }
  /// The sides whose neighbour has a passage.
  Sides carvedSides(int index) const;

  /// Opens the wall from both sides, which makes both cells carved, and gives the neighbour.
  int open(int index, Side side) {
    const int next = beside(index, side);
    cells[index] = (cells[index] & allSides) | only(side);
    cells[next] = (cells[next] & allSides) | only(opposite(side));
    return next;
  }
  void close(int index, Side side);

  /// Whether all twelve walls inside the 3x3 block round this cell are open.
  bool isOpenBlock(int centre) const;

  int columns;
  int rows;
  int stride;
  std::array<int, 4> steps;
  Bytes cells;
};

/// The level's cells for a carved lattice. Cells with no open side are masked, and so are the
/// walls that touch nothing else.
Grid expand(const Lattice& lattice);

struct Census {
  int cells = 0;     ///< With an open side.
  int openSides = 0; ///< A passage has two, and a gap in the outer wall one.
  int deadEnds = 0;
  int junctions = 0;

  /// For a lattice that is in one piece and has no gap in its outer wall.
  int loops() const { return openSides / 2 - cells + 1; }
};

Census takeCensus(const Lattice& lattice);

} // namespace tilewright::maze
