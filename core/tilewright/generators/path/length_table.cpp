// One pass from the last column to the first. A joint's lengths are the union, over the tiles that
// fit there, of the next joint's lengths plus the tile's: a shift and an OR of a bitset. The least
// and the most are kept beside it, and alone decide a request with one bound or none.

#include "tilewright/generators/path/length_table.hpp"

#include "tilewright/base/error.hpp"

#include <algorithm>

namespace tilewright::path {
namespace {

constexpr int wordBits = 64;

int wordsFor(const Course& course) {
  const int span = course.span();
  const int fewestSteps = course.isReversed ? 0 : span;
  if (course.minLength < std::max(fewestSteps, 1) || course.maxLength == unbounded) return 0;
  std::int64_t mostSlack = 0;
  for (const Move& move : course.moves().all) {
    mostSlack = std::max(mostSlack, std::int64_t{span} * move.slack / move.advance);
  }
  mostSlack = std::min<std::int64_t>(mostSlack, course.maxLength - fewestSteps);
  return static_cast<int>(mostSlack / wordBits) + 1;
}

[[noreturn]] void refuseSize(const Course& course) {
  const Frame& frame = course.frame;
  const bool keepsLengths = wordsFor(course) > 0;
  throw Error(ErrorCode::Limit,
              say("The table of lengths for ", course.moves().all.size(), " tiles on ", frame.width,
                  " x ", frame.height, " would be past the limit of ", maxTableBytes >> 20,
                  " MiB or ", maxTableWork, " operations. Use a smaller grid, fewer tiles",
                  keepsLengths ? ", a shorter route or only one of minLength and maxLength."
                               : " or no bound on the length."),
              keepsLengths ? "maxLength" : frame.columnsOption());
}

} // namespace

std::int64_t LengthTable::workFor(const Course& course) {
  const JointIndex index(course);
  const std::int64_t wordsAJoint = 1 + wordsFor(course);
  if (index.count() > maxTableBytes / std::int64_t{sizeof(std::uint64_t)} / wordsAJoint) {
    return maxTableWork + 1;
  }
  // Neighbouring words merge in about half the time that a first one takes.
  return index.cells * course.scanWork() +
         index.count() * std::ssize(course.moves().all) * (wordsAJoint + 1) / 2;
}

LengthTable::LengthTable(const Course& course)
    : index(course), span(course.span()), minLength(course.minLength), maxLength(course.maxLength),
      words(wordsFor(course)) {
  if (workFor(course) > maxTableWork) refuseSize(course);
  ranges.resize(static_cast<std::size_t>(index.count()));
  slacks.resize(ranges.size() * words);

  for (int row = 0; row < index.rows; ++row) {
    if (!course.mayEndOn(row)) continue;
    for (int edge = 0; edge < index.edges; ++edge) markEnd({span, row, edge});
  }
  const MoveSet& moves = course.moves();
  for (int column = span - 1; column >= 0; --column) {
    for (const Move& move : moves.all) {
      if (column + move.advance > span) continue;
      for (int row = move.above; row + move.below < index.rows; ++row) {
        if (course.isClear(move, column, row)) extend(column, row, move, moves);
      }
    }
  }
}

void LengthTable::markEnd(const Joint& joint) {
  ranges[index.of(joint)] = {0, 0};
  if (words > 0) slacks[index.of(joint) * words] = 1;
}

void LengthTable::extend(int column, int row, const Move& move, const MoveSet& moves) {
  for (int firstLayer = 0; firstLayer < index.layers; firstLayer += index.edges) {
    Joint joint{column, row, 0, firstLayer > 0};
    const std::size_t next = index.of(joint.after(move));
    if (ranges[next].most < 0) continue;
    for (; joint.edge < index.edges; ++joint.edge) {
      if (moves.joins(joint.edge, move)) merge(index.of(joint), next, move.slack);
    }
  }
}

void LengthTable::merge(std::size_t into, std::size_t from, int slack) {
  const Range source = ranges[from];
  ranges[into].least = std::min(ranges[into].least, source.least + slack);
  ranges[into].most = std::max(ranges[into].most, source.most + slack);

  const int wordShift = slack / wordBits;
  const int bitShift = slack % wordBits;
  const int lastWord = std::min((source.most + slack) / wordBits, words - 1);
  std::uint64_t carry = 0;
  for (int word = source.least / wordBits + wordShift; word <= lastWord; ++word) {
    const std::uint64_t bits = slacks[from * words + word - wordShift];
    slacks[into * words + word] |= bits << bitShift | carry;
    carry = bits >> 1U >> (wordBits - 1 - bitShift); // Two shifts, as one of 64 is undefined.
  }
}

bool LengthTable::hasSlackBetween(std::size_t at, int low, int high) const {
  low = std::max(low, ranges[at].least);
  high = std::min(high, ranges[at].most);
  if (low > high) return false;
  if (low == ranges[at].least || high == ranges[at].most) return true;
  for (int slack = low; slack <= high; ++slack) {
    if ((slacks[at * words + slack / wordBits] >> (slack % wordBits) & 1U) != 0) return true;
  }
  return false;
}

bool LengthTable::canFinish(const Joint& joint) const {
  const int fewestSteps = joint.slack + span;
  return hasSlackBetween(index.of(joint), minLength - fewestSteps, maxLength - fewestSteps);
}

} // namespace tilewright::path
