#pragma once

// Sets of cells as bit rows, worked on 64 cells at a time. The sets in one call are of one size,
// and cells outside the grid count as clear.

#include "tilewright/base/bit_rows.hpp"

#include <bit>

namespace tilewright {

/// A row takes a word however narrow it is, so memory needs a limit on rows as well as on cells.
inline constexpr int maxRows = 1 << 22;

void add(BitRows& cells, const BitRows& others);
void remove(BitRows& cells, const BitRows& others);
void keepOnly(BitRows& cells, const BitRows& others);
BitRows without(BitRows cells, const BitRows& others);
BitRows complement(BitRows cells);
void clearBorder(BitRows& cells);

/// The cells that have at least five of the nine round them set, themselves included.
BitRows majority(const BitRows& cells);

/// `cells` and all that touch them at a side or, with `diagonals`, at a corner.
BitRows grown(const BitRows& cells, bool diagonals);

/// The cells that touch no clear cell at a side or, with `diagonals`, at a corner.
BitRows shrunk(const BitRows& cells, bool diagonals);

/// Calls `visit(at)` for each set cell, row by row.
template <class Visit> void forEachCell(const BitRows& cells, Visit visit) {
  const Word* word = cells.words.data();
  for (int y = 0; y < cells.height; ++y) {
    for (int x = 0; x < cells.width; x += BitRows::wordBits) {
      for (Word rest = *word++; rest != 0; rest &= rest - 1) {
        visit(Point{x + std::countr_zero(rest), y});
      }
    }
  }
}

/// The x of the first and last set cells in a row; `last` is -1 if it has none.
struct RowExtent {
  int first = 0;
  int last = -1;
};
RowExtent extentOfRow(const BitRows& cells, int y);

/// The first cell of a set that is not empty, in reading order.
Point firstCell(const BitRows& cells);

} // namespace tilewright
