// A* for any moves and costs. The estimate is the length of the way on an empty grid times the
// least cost of any cell, so it is consistent and no cell is explored twice. Only waiting cells
// need their cost, so it lives in the heap, and each cell just knows its place there.

#include "tilewright/search/heap.hpp"
#include "tilewright/search/methods.hpp"

#include <bit>

namespace tilewright::search {
namespace {

struct Entry {
  std::int64_t estimate; ///< Of the whole way, as the bits of a double, which sort as it does.
  double spent;
  int spot;

  bool precedes(const Entry& other) const { return estimate < other.estimate; }
};

struct NotePlace {
  int* places;

  void operator()(const Entry& entry, int place) const { places[entry.spot] = place; }
};

constexpr int taken = -1;

} // namespace

bool astarWithCosts(const Task& task) {
  const Board& board = task.board;
  const auto places = scratch<int>(board.size);
  Heap<Entry, NotePlace> waiting({places.get()});
  waiting.add({0, 0, board.spotOf(task.from)});
  board.states[board.spotOf(task.from)] = reachedBy(0);
  while (!waiting.isEmpty()) {
    const Entry current = waiting.take();
    places[current.spot] = taken;
    task.report(current.spot);
    const Point here = board.pointAt(current.spot);
    if (here == task.to) return true;
    for (int move = 0; move < task.moveCount(); ++move) {
      const int spot = current.spot + board.offsetOf(move);
      const std::uint8_t state = board.states[spot];
      if (state == blocked || (state != unseen && places[spot] == taken)) continue;
      if (!task.clearsCorners(current.spot, move)) continue;
      const Point at = here + moveSteps[move];
      const double spent = current.spent + task.costAt(at) * lengthOf(move);
      if (state != unseen && waiting[places[spot]].spent <= spent) continue;
      board.states[spot] = reachedBy(move);
      const Entry entry{std::bit_cast<std::int64_t>(spent + task.leastLeft(at)), spent, spot};
      if (state == unseen) {
        waiting.add(entry);
      } else {
        waiting.improve(places[spot], entry);
      }
    }
  }
  return false;
}

} // namespace tilewright::search
