#include "tilewright/passes/gaps.hpp"

#include <algorithm>

namespace tilewright::passes {
namespace {

std::vector<Word> padded(const BitRows& cells) {
  std::vector<Word> words(cells.words.size() + (GapFinder::longestGap + 2) * cells.wordsPerRow);
  std::ranges::copy(cells.words, words.begin());
  return words;
}

/// For each cell of a word, the cell `distance` to its east.
Word eastOf(const Word* word, int distance) {
  return word[0] >> distance | word[1] << (BitRows::wordBits - distance);
}

} // namespace

GapFinder::GapFinder(const BitRows& floor, const BitRows& islands, const BitRows& rock)
    : width(floor.width), stride(floor.wordsPerRow), floor(padded(floor)), islands(padded(islands)),
      rock(padded(rock)), southward(floor.words), eastward(floor.words) {
  constexpr int usualGaps = 64;
  found.reserve(usualGaps);
}

void GapFinder::report(int word, Word cells, Point step, Point across) {
  const Point corner{word % stride * BitRows::wordBits, word / stride};
  for (; cells != 0; cells &= cells - 1) {
    const Point from = corner + Point{std::countr_zero(cells), 0};
    // A row that fills its last word runs straight on into the next row.
    if (from.x + across.x < width) found.push_back({from, step, from + across});
  }
}

/// Floor cells that touch only at a corner.
void GapFinder::findCorners() {
  for (int i = 0; i < static_cast<int>(southward.size()); ++i) {
    const Word* const upper = &floor[i];
    const Word* const lower = upper + stride;
    const Word falling = *upper & eastOf(lower, 1) & ~(eastOf(upper, 1) | *lower);
    const Word rising = *lower & eastOf(upper, 1) & ~(eastOf(lower, 1) | *upper);
    if ((falling | rising) == 0) continue;
    report(i, falling & rock[i + stride], {0, 1}, {1, 1});
    report(i + stride, rising & rock[i], {0, -1}, {1, -1});
  }
}

const std::vector<Gap>& GapFinder::next() {
  found.clear();
  const int last = ++length;
  const int end = last + 1;
  if (length == 1) findCorners();
  for (int i = 0, count = static_cast<int>(southward.size()); i < count; ++i) {
    southward[i] &= rock[i + last * stride];
    eastward[i] &= eastOf(&rock[i], last);
    const int below = i + end * stride;
    const Word down = southward[i] & floor[below] & (islands[i] | islands[below]);
    const Word across =
        eastward[i] & eastOf(&floor[i], end) & (islands[i] | eastOf(&islands[i], end));
    if ((down | across) == 0) continue;
    // Of gaps side by side, which join the same two regions, one is enough.
    report(i, down & ~(down << 1U), {0, 1}, {0, end});
    report(i, across, {1, 0}, {end, 0});
  }
  return found;
}

} // namespace tilewright::passes
