#include "tilewright/generators/path/fixes.hpp"

#include "tilewright/generators/path/reach.hpp"
#include "tilewright/generators/path/solver.hpp"

namespace tilewright::path {
namespace {

/// A refusal builds several tables, and should not take much longer than one answer.
constexpr std::int64_t fixWork = maxTableWork / 4;

bool isAffordable(const Course& course) { return LengthTable::workFor(course) <= fixWork; }

Fix setting(std::string_view option, int value) {
  return {say(option, ' ', value), object({{std::string(option), value}})};
}

void offerColumns(const Course& course, std::vector<Fix>& fixes) {
  const Nearest columns = nearestColumns(course);
  for (const int count : {columns.below, columns.above}) {
    if (count > 0) fixes.push_back(setting(course.frame.columnsOption(), count));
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

Fix removal(std::string_view option) {
  return {say("No ", option), object({{std::string(option), {}}})};
}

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
  std::vector<bool> possible(most);
  if (isAffordable(longer.reversed())) {
    for (const Point goal : goalsOf(longer)) possible[longer.frame.columnOf(goal)] = true;
  } else {
    possible = possibleSpans(course.moves(), most - 1);
  }
  Nearest nearest;
  for (int count = 1; count <= most && nearest.above == 0; ++count) {
    if (!possible[count - 1] || count == columns) continue;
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
    Fix& fix = fixes.emplace_back(Fix{say(length, " steps"), {}});
    if (course.minLength > 0) fix.options.set("minLength", length);
    if (course.maxLength != unbounded) fix.options.set("maxLength", length);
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
  if (nearest) fixes.push_back({say("Goal at ", *nearest), object({{"goal", toValue(*nearest)}})});
}

void offerStart(const Course& course, std::vector<Fix>& fixes) {
  if (!isAffordable(course)) return;
  Course anywhere = course;
  anywhere.mayMoveStart = true;
  const Chain chain = findChain(anywhere, Rng(0), nullptr);
  if (!chain.empty()) fixes.push_back(setting(course.frame.startOption(), chain[0].from.row));
}

void offerSpaceFor(const Course& course, const Move& move, std::vector<Fix>& fixes) {
  const Frame& frame = course.frame;
  const int rows = std::max(frame.rows(), move.tile->height);
  const bool keepsStart = course.mayMoveStart || (course.startRow >= move.above &&
                                                  course.startRow + move.below < frame.rows());
  const int longest = std::max(frame.columns(), move.tile->width);
  for (const int columns : {longest, move.tile->width}) {
    const Frame size = frame.resized(columns, rows);
    Value options = object({{"width", size.width}, {"height", size.height}});
    if (!keepsStart) options.set(frame.startOption(), move.above);
    fixes.push_back({say(size.width, " x ", size.height), std::move(options)});
    if (longest == move.tile->width) break;
  }
}

void offerPlaces(const Course& course, std::vector<Fix>& fixes) {
  offerOneChange(course, fixes);
  Course loose = course;
  Object dropped;
  std::string label;
  const auto drop = [&](bool applies, const char* words, std::initializer_list<const char*> names,
                        const Course& looser) {
    if (!applies || !fixes.empty()) return;
    loose = looser;
    for (const char* name : names) dropped.push_back({name, {}});
    label += words;
    offerOneChange(loose, fixes);
    for (Fix& fix : fixes) {
      fix.label += label;
      Object members = fix.options.members();
      members.insert(members.end(), dropped.begin(), dropped.end());
      fix.options = std::move(members);
    }
  };
  drop(loose.boundsLength(), ", any length", {"minLength", "maxLength"}, loose.withAnyLength());
  drop(loose.needsTile, ", no requiredTile", {"requiredTile"}, loose.withoutTile());
}

} // namespace tilewright::path
