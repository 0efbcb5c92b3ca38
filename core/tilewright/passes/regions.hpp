#pragma once

#include "tilewright/base/disjoint_sets.hpp"
#include "tilewright/base/planes.hpp"

namespace tilewright::passes {

/// The separate areas of a set of cells, joined at their sides and numbered in reading order.
/// Time and memory go by the runs of cells in the rows, not by the cells.
class Regions {
public:
  explicit Regions(BitRows cells);

  const BitRows& cells() const { return bits; }
  int count() const { return static_cast<int>(sizes.size()); }
  int sizeOf(int region) const { return sizes[region]; }

  /// The first of the largest. There must be a region.
  int largest() const;

  /// The region of a cell that is set. Constant time.
  int at(Point cell) const {
    return labels[runAt(cell.y * bits.wordsPerRow + (cell.x >> 6), BitRows::bitOf(cell.x))];
  }

  /// The cells of the regions whose flags in `chosen` are 1; the other flags are 0.
  BitRows select(const Bytes& chosen) const;
  BitRows select(int region) const;

  /// The cells of the regions that have fewer than `size` cells and none of `spared`, which may be
  /// left empty.
  BitRows specks(int size, const BitRows& spared) const;

  /// The same but for the largest region. Those regions keep their numbers, with a size of 0.
  BitRows dropPockets(int size, const BitRows& spared);

  /// How many regions have not been dropped.
  int remaining() const;

private:
  void numberRegions(DisjointSets& meetings, const Ints& labelSizes);
  Bytes smallerThan(int size, const BitRows& spared) const;

  static Word runStarts(Word word) { return word & ~(word << 1U); }

  int runAt(int word, Word bit) const {
    return runsBefore[word] + std::popcount(runStarts(bits.words[word]) & (bit | (bit - 1)));
  }

  BitRows bits;
  Ints runsBefore; ///< For each word. A run ends where its word does.
  Ints labels;     ///< For each run, from 1, its region.
  Ints sizes;
};

} // namespace tilewright::passes
