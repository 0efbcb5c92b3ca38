#pragma once

#include "tilewright/generators/path/tile_set.hpp"

#include <limits>

namespace tilewright::path {

inline constexpr int unbounded = std::numeric_limits<int>::max();

/// Where a chain has got to: all that decides how it may go on.
struct Joint {
  int column = 0;
  int row = 0;
  int edge = 0;           ///< The last tile's other cells in this column, in `MoveSet::edges`.
  bool needsTile = false; ///< The required tile is yet to be used.
  int slack = 0;          ///< Steps so far, less one for each column gained.

  Joint after(const Move& move) const {
    return {column + move.advance, row + move.shift, move.exitEdge, needsTile && !move.isRequired,
            slack + move.slack};
  }
};

/// One route's request, in its own frame. It borrows the tiles and the terrain.
struct Course {
  Frame frame;
  TileSet* tiles = nullptr;
  const Terrain* terrain = nullptr;
  int startRow = 0;
  bool mayMoveStart = false; ///< `startRow` is only preferred.
  std::optional<Point> goal{};
  int minLength = 0;
  int maxLength = unbounded;
  bool needsTile = false;
  bool isReversed = false; ///< It may start in any column.

  const MoveSet& moves() const { return tiles->moves(frame.direction); }
  Point start() const { return frame.pointAt(0, startRow); }
  Joint startOn(int row) const { return {.row = row, .needsTile = needsTile}; }
  Point pointOf(const Joint& joint) const { return frame.pointAt(joint.column, joint.row); }

  /// The column in which the route ends, and so the fewest steps that it could have.
  int span() const { return goal ? frame.columnOf(*goal) : frame.columns() - 1; }
  bool boundsLength() const { return minLength > 0 || maxLength != unbounded; }

  bool mayStartOn(int row) const { return terrain->allows(frame.pointAt(0, row), RouteEnd); }
  bool mayEndOn(int row) const {
    return (!goal || frame.rowOf(*goal) == row) &&
           terrain->allows(frame.pointAt(span(), row), RouteEnd);
  }

  /// Whether the tile's box is inside the grid and not past the end, and its path is clear.
  bool fits(const Move& move, int column, int row) const {
    return row >= move.above && row + move.below < frame.rows() &&
           column + move.advance <= span() && isClear(move, column, row);
  }

  bool isClear(const Move& move, int column, int row) const {
    const Point joint = frame.pointAt(column, row);
    if (!terrain->obstacles().overlaps(move.bounds, joint)) return true;
    for (const MoveCell& cell : move.cells) {
      if (!terrain->allows(joint + cell.offset, cell.shape)) return false;
    }
    return true;
  }

  /// The work of trying every tile at one cell, in units of a few nanoseconds.
  std::int64_t scanWork() const;

  Course withAnyLength() const;
  Course withoutTile() const;
  Course withoutGoal() const;
  Course on(const Terrain& other) const;
  /// From any cell back to this course's start.
  Course reversed() const;
};

/// Numbers the joints of a course, leaving out their slack.
struct JointIndex {
  explicit JointIndex(const Course& course);

  int cellOf(const Joint& joint) const { return joint.column * rows + joint.row; }
  std::size_t of(const Joint& joint) const {
    return static_cast<std::size_t>(cellOf(joint)) * layers + joint.edge +
           (joint.needsTile ? edges : 0);
  }
  std::int64_t count() const { return std::int64_t{cells} * layers; }

  int rows;
  int cells;
  int edges;
  int layers; ///< Joints for each cell.
};

/// A tile in a chain, and the joint that it is entered from.
struct Link {
  const Move* move;
  Joint from;
};
using Chain = std::vector<Link>;

/// The cells of these links in travel order, with each joint once.
std::vector<Point> pointsOf(const Frame& frame, std::span<const Link> links);

/// Whether a route turns at its point `i`, which is not one of its ends.
inline bool bendsAt(std::span<const Point> points, std::size_t i) {
  return points[i] - points[i - 1] != points[i + 1] - points[i];
}

} // namespace tilewright::path
