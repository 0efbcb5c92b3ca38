// A gap is a straight line of rock with floor at both ends. All gaps of one length are found by
// shifting and ANDing rows, 64 cells at a time, and only then are their ends' regions looked up.

#include "tilewright/passes/gaps.hpp"

#include <algorithm>

namespace tilewright::passes {
namespace {

constexpr int longestGap = 5;

/// The rows with clear ones after them, so that no look ahead needs a test.
std::vector<Word> padded(const BitRows& cells) {
  std::vector<Word> words(cells.words.size() + (longestGap + 2) * cells.wordsPerRow);
  std::ranges::copy(cells.words, words.begin());
  return words;
}

/// For each cell of a word, the cell `distance` to its east.
Word eastOf(const Word* word, int distance) {
  return word[0] >> distance | word[1] << (BitRows::wordBits - distance);
}

struct Gap {
  Point step; ///< From the floor at one end into the rock, and on through it.
  int length;
  Point across; ///< From that end to the other.
};

/// Digs each gap that starts at one of `cells`, in that word of the rows, if it joins two regions.
void digWhereUseful(Digger& digger, int word, Word cells, const Gap& gap) {
  const int stride = digger.floor.wordsPerRow;
  const Point first{word % stride * BitRows::wordBits, word / stride};
  for (; cells != 0; cells &= cells - 1) {
    Point at = first + Point{std::countr_zero(cells), 0};
    const Point end = at + gap.across;
    // A row that fills its last word runs straight on into the next row.
    if (end.x >= digger.floor.width) return;
    if (!digger.join(digger.regions.at(at), digger.regions.at(end), at + gap.step)) continue;
    // A tunnel's mouths are as wide as the rest of it.
    for (int i = 0; i <= gap.length; ++i, at = at + gap.step) digger.openAround(at);
    digger.openAround(end);
  }
}

/// Joins floor cells that touch only at a corner.
void breakCorners(Digger& digger, const Word* floor, const Word* rock) {
  const int stride = digger.floor.wordsPerRow;
  for (int i = 0, count = static_cast<int>(digger.floor.words.size()); i < count; ++i) {
    const Word* const upper = floor + i;
    const Word* const lower = upper + stride;
    const Word falling = *upper & eastOf(lower, 1) & ~(eastOf(upper, 1) | *lower);
    const Word rising = *lower & eastOf(upper, 1) & ~(eastOf(lower, 1) | *upper);
    if ((falling | rising) == 0) continue;
    digWhereUseful(digger, i, falling & rock[i + stride], {{0, 1}, 1, {1, 1}});
    digWhereUseful(digger, i + stride, rising & rock[i], {{0, -1}, 1, {1, -1}});
  }
}

} // namespace

void breakThinWalls(Digger& digger) {
  const int stride = digger.floor.wordsPerRow;
  const auto count = static_cast<int>(digger.floor.words.size());
  const std::vector<Word> floor = padded(digger.oldFloor);
  const std::vector<Word> rock = padded(digger.rock);
  breakCorners(digger, floor.data(), rock.data());

  // A gap with the mainland at both ends is of no use.
  const std::vector<Word> islands = padded(digger.islands());
  // The floor cells that have `length` cells of rock to the south, and to the east.
  std::vector<Word> southward = digger.oldFloor.words;
  std::vector<Word> eastward = southward;
  for (int length = 1; length <= longestGap; ++length) {
    const int end = length + 1;
    for (int i = 0; i < count && digger.apart > 1; ++i) {
      southward[i] &= rock[i + length * stride];
      eastward[i] &= eastOf(&rock[i], length);
      const int below = i + end * stride;
      const Word down = southward[i] & floor[below] & (islands[i] | islands[below]);
      const Word right =
          eastward[i] & eastOf(&floor[i], end) & (islands[i] | eastOf(&islands[i], end));
      // Of gaps side by side, which join the same two regions, one is enough.
      if (down != 0) digWhereUseful(digger, i, down & ~(down << 1U), {{0, 1}, length, {0, end}});
      if (right != 0) digWhereUseful(digger, i, right, {{1, 0}, length, {end, 0}});
    }
  }
}

} // namespace tilewright::passes
