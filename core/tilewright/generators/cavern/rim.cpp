#include "tilewright/generators/cavern/rim.hpp"

#include "tilewright/base/planes.hpp"
#include "tilewright/base/rng.hpp"

#include <algorithm>

namespace tilewright::cavern {
namespace {

constexpr int deepestOfAll = 8;

/// How far the rock may reach in from a side, where the level is `across` cells to the other side.
int deepestRim(int across) {
  return std::clamp((across - 6) / 2, 0, std::min(deepestOfAll, 1 + across / 9));
}

/// For each cell along a side, how far the rock reaches in. It climbs and falls by turns, as a line
/// of hills does.
Bytes rimDepths(int length, int deepest, Rng& rng) {
  constexpr int longestStretch = 8;
  Bytes depths(length + longestStretch);
  const int leastClimb = (deepest + 1) / 2;
  int depth = rng.below(deepest + 1);
  for (int done = 0, slope = 2 * depth > deepest ? -1 : 1; done < length && deepest > 0;
       slope = -slope) {
    const int room = slope > 0 ? deepest - depth : depth;
    const int goal = depth + slope * rng.between(leastClimb, room);
    std::uint64_t bits = rng.next();
    // Smoothing would flatten a peak of under three cells.
    for (int least = 3; depth != goal && done < length; depth += slope, least = 1, bits >>= 8U) {
      std::fill_n(&depths[done], longestStretch, depth);
      done += least + static_cast<int>((bits & 0xFFU) * 3 >> 8U);
    }
  }
  return depths;
}

void roughenTopOrBottom(BitRows& area, int edge, int inwards, Rng& rng) {
  const int deepest = deepestRim(area.height);
  const Bytes depths = rimDepths(area.width, deepest, rng);
  for (int column = 0; column < area.wordsPerRow; ++column) {
    std::array<Word, deepestOfAll + 1> endingAt{};
    const int first = column * BitRows::wordBits;
    for (int x = first; x < std::min(area.width, first + BitRows::wordBits); ++x) {
      endingAt[depths[x]] |= BitRows::bitOf(x);
    }
    Word rock = 0;
    for (int in = deepest; in > 0; --in) {
      rock |= endingAt[in];
      area.row(edge + in * inwards)[column] &= ~rock;
    }
  }
}

void roughenLeftAndRight(BitRows& area, Rng& rng) {
  const Bytes left = rimDepths(area.height, deepestRim(area.width), rng);
  const Bytes right = rimDepths(area.height, deepestRim(area.width), rng);
  for (int y = 0; y < area.height; ++y) {
    Word* const row = area.row(y);
    row[0] &= ~Word{1} << left[y];
    const int cut = area.width - 1 - right[y];
    row[cut / BitRows::wordBits] &= BitRows::bitOf(cut) - 1;
    if (cut / BitRows::wordBits + 1 < area.wordsPerRow) row[area.wordsPerRow - 1] = 0;
  }
}

bool isSet(const BitRows& cells, Point at) { return cells.contains(at) && cells.test(at); }

/// Changes two cells of the wall that `at` and the next cell `along` it are `facing`.
void dent(BitRows& floor, const BitRows& diggable, Point at, Point along, Point facing) {
  if (isSet(diggable, at + facing) && isSet(diggable, at + along + facing)) {
    floor.set(at + facing);
    floor.set(at + along + facing);
    return;
  }
  for (const Point beside : {at - along, at, at + along, at + along + along}) {
    if (!isSet(floor, beside - facing)) return;
  }
  floor.clear(at);
  floor.clear(at + along);
}

} // namespace

BitRows withRaggedRim(const BitRows& diggable, const Seed& seed, int cellsNeeded) {
  BitRows area = diggable;
  Rng rng(seed, "rim");
  roughenTopOrBottom(area, 0, 1, rng);
  roughenTopOrBottom(area, area.height - 1, -1, rng);
  roughenLeftAndRight(area, rng);
  if (countSet(area) < cellsNeeded) return diggable;
  return area;
}

bool roughenNarrowLevel(BitRows& floor, const BitRows& diggable) {
  constexpr int longestStraight = 9;
  if (deepestRim(std::min(floor.width, floor.height)) > 2) return false;
  const Point along = floor.width >= floor.height ? Point{1, 0} : Point{0, 1};
  for (const Point facing : {Point{along.y, along.x}, Point{-along.y, -along.x}}) {
    const auto isByWall = [&](Point at) { return isSet(floor, at) && !isSet(floor, at + facing); };
    forEachCell(BitRows(floor), [&](Point at) {
      Point end = at;
      while (manhattan(at, end) <= longestStraight && isByWall(end)) end = end + along;
      if (manhattan(at, end) <= longestStraight) return;
      dent(floor, diggable, {(at.x + end.x) / 2, (at.y + end.y) / 2}, along, facing);
    });
  }
  return true;
}

} // namespace tilewright::cavern
