// A* on a binary heap. The estimate is the length of the way on an empty grid times the least cost
// of any cell, so it is consistent and no cell is explored twice. Only waiting cells need their
// cost, so it lives in the heap, and each cell just knows its place there.

#include "tilewright/search/methods.hpp"

namespace tilewright::search {
namespace {

struct Entry {
  double estimate; ///< Of the whole way through this cell.
  double spent;
  int spot;

  /// Among equals the one that has come further goes first, which heads straight for the goal.
  bool precedes(const Entry& other) const {
    return estimate < other.estimate || (estimate == other.estimate && spent > other.spent);
  }
};

class Heap {
public:
  explicit Heap(int spotCount) : places(scratch<int>(spotCount)) {}

  bool isEmpty() const { return entries.empty(); }

  void add(const Entry& entry) {
    entries.push_back(entry);
    raise(static_cast<int>(entries.size()) - 1, entry);
  }

  /// Replaces the entry of a cell that was added before, if it still waits and this is cheaper.
  bool improve(const Entry& entry) {
    const int place = places[entry.spot];
    if (place == taken || entries[place].spent <= entry.spent) return false;
    raise(place, entry);
    return true;
  }

  Entry take() {
    const Entry first = entries.front();
    const Entry last = entries.back();
    entries.pop_back();
    const auto count = static_cast<int>(entries.size());
    // The last entry belongs near the bottom, so the gap sinks all the way before it is filled.
    int gap = 0;
    for (int child = 1; child < count; child = 2 * gap + 1) {
      child += static_cast<int>(child + 1 < count && entries[child + 1].precedes(entries[child]));
      put(gap, entries[child]);
      gap = child;
    }
    if (count > 0) raise(gap, last);
    places[first.spot] = taken;
    return first;
  }

private:
  static constexpr int taken = -1;

  void put(int place, const Entry& entry) {
    entries[place] = entry;
    places[entry.spot] = place;
  }

  void raise(int place, const Entry& entry) {
    for (; place > 0 && entry.precedes(entries[(place - 1) / 2]); place = (place - 1) / 2) {
      put(place, entries[(place - 1) / 2]);
    }
    put(place, entry);
  }

  std::vector<Entry> entries;
  std::unique_ptr<int[]> places;
};

} // namespace

bool astarWithCosts(const Task& task) {
  const Board& board = task.board;
  Heap waiting(board.size);
  waiting.add({task.leastLeft(task.from), 0, board.spotOf(task.from)});
  board.states[board.spotOf(task.from)] = reachedBy(0);
  while (!waiting.isEmpty()) {
    const Entry current = waiting.take();
    task.report(current.spot);
    const Point at = board.pointAt(current.spot);
    if (at == task.to) return true;
    for (int move = 0; move < task.moveCount(); ++move) {
      const int neighbour = current.spot + board.offsetOf(move);
      const std::uint8_t state = board.states[neighbour];
      if (state == blocked || !task.clearsCorners(current.spot, move)) continue;
      const Point next = at + moveSteps[move];
      const double spent = current.spent + task.costAt(next) * lengthOf(move);
      const Entry entry{spent + task.leastLeft(next), spent, neighbour};
      if (state == unseen) {
        waiting.add(entry);
      } else if (!waiting.improve(entry)) {
        continue;
      }
      board.states[neighbour] = reachedBy(move);
    }
  }
  return false;
}

} // namespace tilewright::search
