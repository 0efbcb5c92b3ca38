#pragma once

#include "tilewright/generators/path/path.hpp"
#include "tilewright/generators/path/terrain.hpp"

namespace tilewright::path {

/// The cells that a tile's path has in a joint's column besides the joint: bit i is i rows from it.
struct Edge {
  std::uint64_t above = 0;
  std::uint64_t below = 0;

  bool operator==(const Edge& other) const = default;
};

struct MoveCell {
  Point offset; ///< From the joint that the tile is entered at, in the grid's own x and y.
  Shape shape;
};

/// A tile as it is travelled in one direction.
struct Move {
  const Tile* tile = nullptr;
  double weight = 1;
  bool isRequired = false;
  int advance = 0; ///< Columns gained.
  int shift = 0;   ///< Rows gained.
  int slack = 0;   ///< Steps beyond `advance`.
  int above = 0;   ///< Rows of its box on each side of the joint that it is entered at.
  int below = 0;
  Edge entry{};
  int exitEdge = 0;              ///< In `MoveSet::edges`.
  std::vector<MoveCell> cells{}; ///< In travel order.
  Bounds bounds{};               ///< Of their offsets.
};

struct MoveSet {
  std::vector<Move> all;
  /// The exit edges that differ in which tiles may follow. The first is empty.
  std::vector<Edge> edges{Edge{}};
  int cellCount = 0;

  /// Neighbouring tiles share a column, and in it no cell but the joint. As a tile is at least two
  /// wide, no others share one.
  bool joins(int edge, const Move& move) const {
    return ((edges[edge].above & move.entry.above) | (edges[edge].below & move.entry.below)) == 0;
  }
};

/// The tiles of a request that are not turned off. It borrows them from the options.
class TileSet {
public:
  /// `options.tiles` must be set. Throws `invalid-option` for a title that no tile has.
  explicit TileSet(const PathOptions& options);

  /// Worked out on first use.
  const MoveSet& moves(Direction direction) {
    std::optional<MoveSet>& cached = moveSets[static_cast<std::size_t>(direction)];
    if (!cached) cached = orient(direction);
    return *cached;
  }

  int offByWeight = 0;
  int offByCrossing = 0;

private:
  MoveSet orient(Direction direction) const;

  std::vector<Move> inPlay; ///< With only what no direction changes.
  std::array<std::optional<MoveSet>, directionNames.size()> moveSets;
};

} // namespace tilewright::path
