#pragma once

// The search loops behind findPath. Each says whether it reached the goal, and leaves on the board
// the move into each cell that it explored.

#include "tilewright/search/board.hpp"
#include "tilewright/search/find_path.hpp"

#include <algorithm>
#include <cstdlib>

namespace tilewright::search {

// Lengths in whole numbers. The ratio is a convergent of √2, so no fraction with a smaller
// denominator lies between the two. A way has fewer steps than that denominator; hence sums of
// these compare exactly as the true lengths do.
inline constexpr int sideLength = 38'613'965;
inline constexpr int diagonalLength = 54'608'393;
static_assert(sideLength > 2 * maxCells);

constexpr int lengthOf(int move) { return move < sideMoves ? sideLength : diagonalLength; }

/// The length of a way across an empty grid, in eight directions.
inline std::int64_t octileLength(Point offset) {
  const int across = std::abs(offset.x);
  const int down = std::abs(offset.y);
  return std::int64_t{std::max(across, down)} * sideLength +
         std::int64_t{std::min(across, down)} * (diagonalLength - sideLength);
}

/// A checked query.
struct Task {
  Board board;
  Point from;
  Point to;
  Diagonals diagonals;
  const double* costs = nullptr; ///< Null if every cell costs 1.
  double leastCost = 1;
  Ints* explored = nullptr; ///< Gathers spots if the search is recorded.

  int moveCount() const { return diagonals == Diagonals::Never ? sideMoves : 2 * sideMoves; }

  /// Whether the corner rule lets `move` leave `spot`. Says nothing of the cell that it enters.
  bool clearsCorners(int spot, int move) const {
    return move < sideMoves || diagonals == Diagonals::Always ||
           (board.states[spot + moveSteps[move].x] != blocked &&
            board.states[spot + moveSteps[move].y * board.stride] != blocked);
  }

  double costAt(Point at) const {
    return costs != nullptr ? costs[at.y * (board.stride - 1) + at.x] : 1;
  }

  /// A bound on what the rest of the way costs, which no step lowers by more than that step costs.
  double leastLeft(Point at) const {
    const std::int64_t length = diagonals == Diagonals::Never
                                    ? std::int64_t{manhattan(at, to)} * sideLength
                                    : octileLength(to - at);
    return leastCost * static_cast<double>(length);
  }

  void report(int spot) const {
    if (explored != nullptr) [[unlikely]]
      append(spot);
  }

private:
  void append(int spot) const;
};

bool breadthFirst(const Task& task);
bool depthFirst(const Task& task);

// A* three times over. The fewer values that a step can add to its estimate, the simpler the queue.
bool astarFourWays(const Task& task);
bool astarEightWays(const Task& task);
bool astarWithCosts(const Task& task);

} // namespace tilewright::search
