#pragma once

#include "tilewright/base/rng.hpp"
#include "tilewright/generators/path/length_table.hpp"

namespace tilewright::path {

/// How freely a route wanders.
struct Style {
  int reach = unbounded; ///< How many rows from its start it aims for at most.
  double calm = 0;       ///< Above 0, winding tiles become rare, which leaves space for others.
  bool seeksCrossings = false;
};

/// Tilts the choice of tile so that a route looks good. It never rules a tile out, so it decides
/// which route is found and never whether one is.
class Steering {
public:
  /// `table` may be null if the course does not bound its length.
  Steering(const Course& course, const LengthTable* table, const Style& style, int startRow,
           Rng& rng);

  /// The row that the route is drawn to from `joint`.
  int targetRow(const Joint& joint) const;

  /// The tile's weight, tilted.
  double favour(const Joint& from, const Move& move, int targetRow) const;

private:
  double pace(const Joint& joint) const;
  bool crossesRoute(const Joint& from, const Move& move) const;

  const Course& course;
  const LengthTable* table;
  Style style;
  int topRow;
  int bottomRow;
  int legColumns;
  std::uint64_t legBits;
  int firstLegCut;
  int tileDueColumn;
  int shortestSlack = 0;
};

/// The smallest share of a route's bends that any third of it has, counting thirds both by steps
/// and by columns. A third is the best there is, and what a route with no bend gets.
double bendBalance(const Frame& frame, std::span<const Point> points);

} // namespace tilewright::path
