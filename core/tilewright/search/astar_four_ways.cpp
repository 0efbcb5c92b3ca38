// A* in four directions without costs. A step towards the goal leaves the estimate of the whole way
// as it is, and any other step adds 2. So the search goes in rounds and needs no priority queue: a
// round dives towards the goal from each of its seeds, and whatever is then left beside the cells
// that it explored seeds the next. A cell is stacked once, without a branch, as in distances.cpp.

#include "tilewright/search/methods.hpp"

namespace tilewright::search {
namespace {

enum Side { North, East, South, West };

/// Says on which side of a spot the goal lies, without dividing.
class Compass {
public:
  Compass(const Board& board, Point goal)
      : rowStart(board.spotOf({0, goal.y})), rowEnd(rowStart + board.stride),
        turn(~std::uint64_t{0} / board.stride + 1), columnStart(turn * goal.x),
        columnEnd(columnStart + turn) {}

  bool pointsNorth(int spot) const { return spot >= rowEnd; }
  bool pointsSouth(int spot) const { return spot < rowStart; }
  bool pointsEast(int spot) const { return phaseOf(spot) < columnStart; }
  bool pointsWest(int spot) const { return phaseOf(spot) >= columnEnd; }

private:
  /// Wraps round once a row. The rounding of `turn` adds up to far less than one column.
  std::uint64_t phaseOf(int spot) const { return turn * static_cast<unsigned>(spot - 1); }

  int rowStart;
  int rowEnd;
  std::uint64_t turn; ///< 2^64 over the stride, rounded up.
  std::uint64_t columnStart;
  std::uint64_t columnEnd;
};

} // namespace

bool astarFourWays(const Task& task) {
  const Board& board = task.board;
  std::uint8_t* const states = board.states.get();
  const int stride = board.stride;
  const int goal = board.spotOf(task.to);
  const Compass compass(board, task.to);

  // The stack grows from one end and this round's cells from the other. No cell is in both.
  const auto lists = scratch<int>(board.size);
  int* const bottom = lists.get();
  int* const roundEnd = bottom + board.size;
  int* top = bottom;
  int* round = roundEnd;
  const auto offer = [&](int spot, Side move, bool isWanted = true) {
    const int isNew = states[spot] & unseen & static_cast<int>(isWanted);
    states[spot] += isNew * (reachedBy(move) - unseen);
    *top = spot;
    top += isNew;
  };

  offer(board.spotOf(task.from), North);
  while (top != bottom) {
    while (top != bottom) {
      const int spot = *--top;
      task.report(spot);
      if (spot == goal) return true;
      *--round = spot;
      const bool south = compass.pointsSouth(spot);
      const bool east = compass.pointsEast(spot);
      offer(spot + (south ? stride : -stride), south ? South : North,
            south != compass.pointsNorth(spot));
      offer(spot + (east ? 1 : -1), east ? East : West, east != compass.pointsWest(spot));
    }
    for (; round != roundEnd; ++round) {
      const int spot = *round;
      offer(spot - stride, North);
      offer(spot + 1, East);
      offer(spot + stride, South);
      offer(spot - 1, West);
    }
  }
  return false;
}

} // namespace tilewright::search
