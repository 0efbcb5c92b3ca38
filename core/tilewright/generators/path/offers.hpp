#pragma once

// The nearest courses that have a route, as fixes in the path's own options. A search that would
// take long is left out.

#include "tilewright/generators/fixes.hpp"
#include "tilewright/generators/path/course.hpp"

namespace tilewright::path {

/// Adds a fix that changes one option.
Fix& offer(std::string_view label, std::string_view option, Value value, std::vector<Fix>& fixes);
/// "width 39".
Fix& offerNumber(std::string_view option, int value, std::vector<Fix>& fixes);
/// "Leave out goal".
void offerRemoval(std::string_view option, std::vector<Fix>& fixes);
void offerCrossings(std::vector<Fix>& fixes);

/// The nearest values below and above what was asked for that work; 0 where there is none.
struct Nearest {
  int below = 0;
  int above = 0;

  bool isEmpty() const { return below == 0 && above == 0; }
};

Nearest nearestLengths(const Course& course);
/// Counts of columns, for a course with no goal on open terrain.
Nearest nearestColumns(const Course& course);

/// The tile that needs the grid to grow least. The course must have a tile.
const Move& smallestTile(const Course& course);

void offerLengths(const Course& course, Nearest lengths, std::vector<Fix>& fixes);
void offerGoal(const Course& course, std::vector<Fix>& fixes);
void offerStart(const Course& course, std::vector<Fix>& fixes);
/// Grids on which `move` fits.
void offerSpaceFor(const Course& course, const Move& move, std::vector<Fix>& fixes);

/// Changes to the goal, the size or the start. If there are no `fixes` and no one change works,
/// constraints are dropped as well until one does.
void offerPlaces(const Course& course, std::vector<Fix>& fixes);

} // namespace tilewright::path
