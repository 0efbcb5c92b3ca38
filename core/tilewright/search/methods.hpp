#pragma once

// The searches that go cell by cell. Each says whether it reached the goal, and leaves on the board
// the move into each cell that it explored.

#include "tilewright/search/board.hpp"
#include "tilewright/search/find_path.hpp"
#include "tilewright/search/lengths.hpp"

namespace tilewright::search {

constexpr int lengthOf(int move) { return move < sideMoves ? sideLength : diagonalLength; }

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
    if (explored != nullptr) explored->push_back(spot);
  }
  void report(std::span<const int> spots) const {
    if (explored != nullptr) explored->assign(spots.begin(), spots.end());
  }
};

bool breadthFirst(const Task& task);
bool depthFirst(const Task& task);
bool astarFourWays(const Task& task);
bool astarWithCosts(const Task& task);

} // namespace tilewright::search
