// A* for any moves and costs. The estimate is the length of the way on an empty grid times the
// least cost of any cell, so it is consistent and no cell is explored twice. Only waiting cells
// need their cost, so it lives in the heap, and each cell just knows its place there.

#include "tilewright/search/heap.hpp"
#include "tilewright/search/methods.hpp"

namespace tilewright::search {
namespace {

struct Entry {
  double estimate; ///< Of the whole way through this cell.
  double spent;
  Point at;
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
  waiting.add({task.leastLeft(task.from), 0, task.from, board.spotOf(task.from)});
  board.states[board.spotOf(task.from)] = reachedBy(0);
  while (!waiting.isEmpty()) {
    const Entry current = waiting.take();
    places[current.spot] = taken;
    task.report(current.spot);
    if (current.at == task.to) return true;
    for (int move = 0; move < task.moveCount(); ++move) {
      const int spot = current.spot + board.offsetOf(move);
      const std::uint8_t state = board.states[spot];
      if (state == blocked || (state != unseen && places[spot] == taken)) continue;
      if (!task.clearsCorners(current.spot, move)) continue;
      const Point at = current.at + moveSteps[move];
      const double spent = current.spent + task.costAt(at) * lengthOf(move);
      if (state != unseen && waiting[places[spot]].spent <= spent) continue;
      board.states[spot] = reachedBy(move);
      const Entry entry{spent + task.leastLeft(at), spent, at, spot};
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
