// The two searches that know nothing of where the goal is.

#include "tilewright/search/methods.hpp"

namespace tilewright::search {

// Explores the cell that has waited longest, so each is first reached in the fewest steps.
bool breadthFirst(const Task& task) {
  const Board& board = task.board;
  const int goal = board.spotOf(task.to);
  const auto queue = scratch<int>(board.size);
  int* end = queue.get();
  *end++ = board.spotOf(task.from);
  board.states[queue[0]] = reachedBy(0);
  for (const int* next = queue.get(); next != end;) {
    const int spot = *next++;
    task.report(spot);
    if (spot == goal) return true;
    for (int move = 0; move < task.moveCount(); ++move) {
      const int neighbour = spot + board.offsetOf(move);
      if (board.states[neighbour] != unseen || !task.clearsCorners(spot, move)) continue;
      board.states[neighbour] = reachedBy(move);
      *end++ = neighbour;
    }
  }
  return false;
}

// Takes the first move that leads somewhere new, and steps back when there is none. The moves on
// the board are the stack.
bool depthFirst(const Task& task) {
  const Board& board = task.board;
  const int start = board.spotOf(task.from);
  const int goal = board.spotOf(task.to);
  int spot = start;
  board.states[start] = reachedBy(0);
  task.report(start);
  for (int move = 0; spot != goal;) {
    if (move == task.moveCount()) {
      if (spot == start) return false;
      move = moveInto(board.states[spot]);
      spot -= board.offsetOf(move++);
    } else if (board.states[spot + board.offsetOf(move)] == unseen &&
               task.clearsCorners(spot, move)) {
      spot += board.offsetOf(move);
      board.states[spot] = reachedBy(move);
      move = 0;
      task.report(spot);
    } else {
      ++move;
    }
  }
  return true;
}

} // namespace tilewright::search
