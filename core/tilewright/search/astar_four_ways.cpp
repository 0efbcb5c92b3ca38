// A* in four directions without costs. A step towards the goal leaves the estimate of the whole way
// as it is, and any other step adds 2. So the search goes in rounds and needs no priority queue: a
// round follows every step towards the goal from its seeds, and whatever is then left beside the
// cells that it explored seeds the next. A cell is queued once, without a branch, as in a flood.

#include "tilewright/search/methods.hpp"

namespace tilewright::search {
namespace {

/// Says on which side of a spot the goal lies, without dividing.
class Compass {
public:
  // Out of line, or V8 moves the division into the search loop.
  [[gnu::noinline]] Compass(const Board& board, Point goal)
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

  const auto queue = scratch<int>(board.size);
  int* next = queue.get();
  int* end = next;
  const auto offer = [&](int spot, Side move, bool isWanted = true) {
    const int isNew = states[spot] & unseen & static_cast<int>(isWanted);
    states[spot] += isNew * (reachedBy(move) - unseen);
    *end = spot;
    end += isNew;
  };

  offer(board.spotOf(task.from), north);
  for (int spot = 0; next != end;) {
    const int* const round = next;
    // Taking the oldest cell is quickest, but a round that grows well past its seeds has found open
    // ground. It then takes the newest, which heads straight for the goal.
    const auto patience = 4 * (end - next - 1);
    do {
      if (next - round >= patience) std::swap(*next, end[-1]);
      spot = *next++;
      const bool isSouth = compass.pointsSouth(spot);
      const bool isEast = compass.pointsEast(spot);
      offer(spot + (isSouth ? stride : -stride), isSouth ? south : north,
            isSouth != compass.pointsNorth(spot));
      offer(spot + (isEast ? 1 : -1), isEast ? east : west, isEast != compass.pointsWest(spot));
    } while (next != end && spot != goal);
    if (spot == goal) break;
    for (const int explored : std::span<const int>(round, next)) {
      offer(explored - stride, north);
      offer(explored + 1, east);
      offer(explored + stride, south);
      offer(explored - 1, west);
    }
  }
  task.report({queue.get(), next});
  return next[-1] == goal;
}

} // namespace tilewright::search
