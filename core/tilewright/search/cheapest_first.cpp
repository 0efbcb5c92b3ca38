// A* on a binary heap. The estimate is the length of the way on an empty grid times the least cost
// of any cell, so it is consistent and no cell is explored twice. Only waiting cells need their
// cost, so it lives in the heap, and each cell just knows its place there.

#include "tilewright/search/methods.hpp"

#include <algorithm>
#include <cmath>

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

  /// The spots that `take` would give next. Each is a child of one before it.
  Ints upcoming(std::size_t count) const {
    Ints spots;
    Ints candidates(isEmpty() ? 0 : 1, 0);
    while (spots.size() < count && !candidates.empty()) {
      const auto best = std::ranges::min_element(
          candidates, [&](int a, int b) { return entries[a].precedes(entries[b]); });
      const int place = *best;
      candidates.erase(best);
      spots.push_back(entries[place].spot);
      for (const int child : {2 * place + 1, 2 * place + 2}) {
        if (child < std::ssize(entries)) candidates.push_back(child);
      }
    }
    return spots;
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

bool cheapestFirst(Task& task) {
  const Board& board = task.board;
  const int width = board.stride - 1;
  const double leastCost = task.costs != nullptr ? std::ranges::min(*task.costs) : 1;
  const double cornerLength = task.diagonals == Diagonals::Never ? 2 * sideLength : diagonalLength;
  const auto remaining = [&](Point at) {
    const int across = std::abs(at.x - task.to.x);
    const int down = std::abs(at.y - task.to.y);
    return leastCost *
           (std::min(across, down) * cornerLength + std::abs(across - down) * double{sideLength});
  };

  Heap waiting(board.size);
  waiting.add({remaining(task.from), 0, board.spotOf(task.from)});
  board.states[board.spotOf(task.from)] = reachedBy(0);
  while (!waiting.isEmpty()) {
    const auto [estimate, spent, spot] = waiting.take();
    const Point at = board.pointAt(spot);
    if (task.narrator != nullptr) task.narrator->explore(spot, estimate / sideLength);
    if (at == task.to) return true;
    for (int move = 0; move < task.moveCount(); ++move) {
      const int neighbour = spot + board.offsetOf(move);
      const std::uint8_t state = board.states[neighbour];
      if (state == blocked || !task.clearsCorners(spot, move)) continue;
      const Point next = at + moveSteps[move];
      const double cost = task.costs != nullptr ? (*task.costs)[next.y * width + next.x] : 1;
      const double total = spent + cost * (move < sideMoves ? sideLength : diagonalLength);
      const Entry entry{total + remaining(next), total, neighbour};
      if (state == unseen) {
        waiting.add(entry);
        if (task.narrator != nullptr) task.narrator->discover(neighbour);
      } else if (!waiting.improve(entry)) {
        continue;
      }
      board.states[neighbour] = reachedBy(move);
    }
    if (task.narrator != nullptr && task.narrator->isTracing()) {
      task.narrator->showWaiting(waiting.upcoming(Narrator::shownEntries));
    }
  }
  return false;
}

} // namespace tilewright::search
