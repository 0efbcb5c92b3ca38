#include "tilewright/generators/path/offers.hpp"

#include "tilewright/generators/path/reach.hpp"
#include "tilewright/generators/path/solver.hpp"

namespace tilewright::path {
namespace {

/// A refusal builds several tables, and should not take much longer than one answer.
constexpr std::int64_t fixWork = maxTableWork / 4;

bool isAffordable(const Course& course) { return LengthTable::workFor(course) <= fixWork; }

void offerColumns(const Course& course, std::vector<Fix>& fixes) {
  const Nearest columns = nearestColumns(course);
  for (const int count : {columns.below, columns.above}) {
    if (count > 0) offerNumber(course.frame.columnsOption(), count, fixes);
  }
}

void offerOneChange(const Course& course, std::vector<Fix>& fixes) {
  const bool mayWorkWhereItIs = !fixes.empty();
  // A mask is drawn for one size, so with one the goal moves instead of the far edge.
  if (course.goal || !course.terrain->isOpen()) {
    offerGoal(course, fixes);
  } else {
    offerColumns(course, fixes);
  }
  if (!mayWorkWhereItIs && !course.mayMoveStart) offerStart(course, fixes);
}

} // namespace

Fix& offer(std::string_view label, std::string_view option, Value value, std::vector<Fix>& fixes) {
  return fixes.emplace_back(changing(label, option, std::move(value)));
}

Fix& offerNumber(std::string_view option, int value, std::vector<Fix>& fixes) {
  return fixes.emplace_back(setting(option, value));
}

void offerRemoval(std::string_view option, std::vector<Fix>& fixes) {
  fixes.push_back(leavingOut(option));
}

void offerCrossings(std::vector<Fix>& fixes) { offer("Allow crossings", "crossings", true, fixes); }

Nearest nearestLengths(const Course& course) {
  constexpr int headroom = 256;
  const bool hasBothBounds = course.minLength > 0 && course.maxLength != unbounded;
  int most = hasBothBounds ? unbounded - 1 : 0;
  if (hasBothBounds && !isAffordable(withLengthsUpTo(course, most))) {
    most = course.maxLength + headroom;
  }
  Nearest nearest;
  if (LengthTable::workFor(withLengthsUpTo(course, most)) > maxTableWork) return nearest;
  for (const int length : lengthsOf(course, most)) {
    if (length < course.minLength) nearest.below = length;
    if (length > course.maxLength && nearest.above == 0) nearest.above = length;
  }
  return nearest;
}

Nearest nearestColumns(const Course& course) {
  // On open terrain a route to any cell is a route across a grid that ends at that cell, so one
  // table of a longer grid answers for every size.
  const Frame& frame = course.frame;
  const int columns = frame.columns();
  const int most =
      std::min(maxCells / frame.rows(),
               std::max(columns + maxTileSide, std::min(course.minLength, 8 * columns)));
  Course longer = course;
  longer.frame = frame.resized(most, frame.rows());
  Bytes possible(most);
  if (isAffordable(longer.reversed())) {
    for (const Point goal : goalsOf(longer)) possible[longer.frame.columnOf(goal)] = 1;
  } else {
    possible = possibleSpans(course.moves(), most - 1);
  }
  Nearest nearest;
  for (int count = 1; count <= most && nearest.above == 0; ++count) {
    if (possible[count - 1] == 0 || count == columns) continue;
    (count < columns ? nearest.below : nearest.above) = count;
  }
  return nearest;
}

const Move& smallestTile(const Course& course) {
  const Move* smallest = nullptr;
  std::pair<std::int64_t, int> best;
  for (const Move& move : course.moves().all) {
    const std::int64_t cells = std::int64_t{std::max(move.tile->width, course.frame.columns())} *
                               std::max(move.tile->height, course.frame.rows());
    const std::pair rank{cells, move.tile->width * move.tile->height};
    if (smallest != nullptr && rank >= best) continue;
    smallest = &move;
    best = rank;
  }
  return *smallest;
}

void offerLengths(const Course& course, Nearest lengths, std::vector<Fix>& fixes) {
  for (const int length : {lengths.below, lengths.above}) {
    if (length == 0) continue;
    const bool hasLeast = course.minLength > 0;
    Fix& fix = offer(say(length, " steps"), hasLeast ? "minLength" : "maxLength", length, fixes);
    if (hasLeast && course.maxLength != unbounded) addChange(fix, "maxLength", length);
  }
}

void offerGoal(const Course& course, std::vector<Fix>& fixes) {
  if (!isAffordable(course.reversed())) return;
  const Frame& frame = course.frame;
  std::optional<Point> nearest;
  int leastDistance = unbounded;
  for (const Point goal : goalsOf(course)) {
    const int distance =
        manhattan(goal, course.goal.value_or(frame.pointAt(course.span(), frame.rowOf(goal))));
    if (distance >= leastDistance) continue;
    nearest = goal;
    leastDistance = distance;
  }
  if (nearest) offer(say("Goal at ", *nearest), "goal", toValue(*nearest), fixes);
}

void offerStart(const Course& course, std::vector<Fix>& fixes) {
  if (!isAffordable(course)) return;
  Course anywhere = course;
  anywhere.mayMoveStart = true;
  const Chain chain = findChain(anywhere, Rng(0), nullptr);
  if (!chain.empty()) offerNumber(course.frame.startOption(), chain[0].from.row, fixes);
}

void offerSpaceFor(const Course& course, const Move& move, std::vector<Fix>& fixes) {
  const Frame& frame = course.frame;
  const int rows = std::max(frame.rows(), move.tile->height);
  const bool keepsStart = course.mayMoveStart || (course.startRow >= move.above &&
                                                  course.startRow + move.below < frame.rows());
  const int longest = std::max(frame.columns(), move.tile->width);
  for (const int columns : {longest, move.tile->width}) {
    const Frame size = frame.resized(columns, rows);
    Fix& fix = fixes.emplace_back(resizing(size.width, size.height));
    if (!keepsStart) addChange(fix, frame.startOption(), move.above);
    if (longest == move.tile->width) break;
  }
}

void offerPlaces(const Course& course, std::vector<Fix>& fixes) {
  offerOneChange(course, fixes);
  if (!fixes.empty()) return;
  if (course.boundsLength()) offerOneChange(course.withAnyLength(), fixes);
  const bool dropsTile = fixes.empty() && course.needsTile;
  if (dropsTile) offerOneChange(course.withAnyLength().withoutTile(), fixes);
  for (Fix& fix : fixes) {
    if (course.boundsLength()) {
      fix.label += ", any length";
      addChange(fix, "minLength", {});
      addChange(fix, "maxLength", {});
    }
    if (dropsTile) {
      fix.label += ", no required tile";
      addChange(fix, "requiredTile", {});
    }
  }
}

} // namespace tilewright::path
