#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright {

using Word = std::uint64_t;

/// A bit a cell. Cell (x, y) is bit x % 64 of word x / 64 in row y, so `word << 1` moves cells
/// east. Bits past `width` in a row's last word are zero; whoever edits words must keep them so.
struct BitRows {
  static constexpr int wordBits = 64;

  BitRows() = default;
  /// All clear.
  BitRows(int width, int height)
      : width(width), height(height), wordsPerRow((width + wordBits - 1) / wordBits),
        words(static_cast<std::size_t>(wordsPerRow) * height) {}

  int width = 0;
  int height = 0;
  int wordsPerRow = 0;
  std::vector<Word> words;

  Word* row(int y) { return words.data() + y * wordsPerRow; }
  const Word* row(int y) const { return words.data() + y * wordsPerRow; }

  /// The bits of a row's last word that are cells.
  Word lastWordMask() const { return ~Word{0} >> (wordsPerRow * wordBits - width); }

  bool contains(Point at) const {
    return static_cast<unsigned>(at.x) < static_cast<unsigned>(width) &&
           static_cast<unsigned>(at.y) < static_cast<unsigned>(height);
  }
  bool test(Point at) const { return (row(at.y)[at.x >> 6] & bitOf(at.x)) != 0; }
  void set(Point at) { row(at.y)[at.x >> 6] |= bitOf(at.x); }
  void clear(Point at) { row(at.y)[at.x >> 6] &= ~bitOf(at.x); }
  static Word bitOf(int x) { return Word{1} << (x & (wordBits - 1)); }

  bool operator==(const BitRows& other) const = default;
};

// These work on many cells at a time, and take a grid that `checkGrid` would accept.

/// Set where the cell is floor or door.
BitRows packWalkable(const Grid& grid);

/// Set where the cell is `kind`.
BitRows packKind(const Grid& grid, Cell kind);

/// A grid of `whereSet` and `whereClear`.
Grid unpack(const BitRows& bits, Cell whereSet, Cell whereClear);

/// Writes `cell` wherever a bit is set, and leaves the rest of `grid`, which is of the same size.
void paint(Grid& grid, const BitRows& bits, Cell cell);

int countSet(const BitRows& bits);

} // namespace tilewright
