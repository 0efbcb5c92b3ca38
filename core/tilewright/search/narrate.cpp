// A search reports only which cell it explores. That order and the moves left on the board tell the
// rest: the frontier is what lies one move from an explored cell, and a depth-first search stepped
// back wherever the next cell was not entered from the last.

#include "tilewright/search/narrate.hpp"

#include <cmath>

namespace tilewright::search {
namespace {

/// How many entries of the queue or stack a step shows.
constexpr std::size_t shownEntries = 6;

double toHundredths(double cost) { return std::round(cost * 100) / 100; }

std::string counted(std::size_t count, std::string_view noun) {
  return say(count, ' ', noun, count == 1 ? "" : "s");
}

/// The last few of `spots`, last first.
std::vector<Point> topOf(const Ints& spots, const Board& board) {
  std::vector<Point> top;
  for (auto spot = spots.rbegin(); spot != spots.rend() && top.size() < shownEntries; ++spot) {
    top.push_back(board.pointAt(*spot));
  }
  return top;
}

int parentOf(int spot, const Board& board) {
  return spot - board.offsetOf(moveInto(board.states[spot]));
}

/// The cells that wait to be explored, in the order in which their turn comes.
class Frontier {
public:
  explicit Frontier(const Task& task)
      : task(task), turns(task.board.size, noTurn), known(task.board.size) {
    for (const int spot : *task.explored) turns[spot] = nextTurn++;
    known[task.explored->front()] = 1;
    waiting.push_back(task.explored->front());
  }

  int turnOf(int spot) const { return turns[spot]; }
  std::vector<Point> upcoming() const { return topOf(waiting, task.board); }

  /// Explores the next cell, and gives the cells that this adds.
  std::vector<Point> advance() {
    const int spot = waiting.back();
    waiting.pop_back();
    std::vector<Point> found;
    for (int move = 0; move < task.moveCount(); ++move) {
      const int neighbour = spot + task.board.offsetOf(move);
      if (task.board.states[neighbour] == blocked || known[neighbour] != 0 ||
          !task.clearsCorners(spot, move)) {
        continue;
      }
      known[neighbour] = 1;
      // Those whose turn never comes wait behind the rest, in the order found.
      if (turns[neighbour] == noTurn) turns[neighbour] = nextTurn++;
      const auto isLater = [&](int other) { return turns[other] > turns[neighbour]; };
      waiting.insert(std::ranges::partition_point(waiting, isLater), neighbour);
      found.push_back(task.board.pointAt(neighbour));
    }
    return found;
  }

private:
  static constexpr int noTurn = -1;

  const Task& task;
  Ints turns;
  Bytes known;
  Ints waiting; ///< The next is last.
  int nextTurn = 0;
};

void narrateFrontier(const Task& task, bool showsEstimate, Recorder& recorder) {
  const Board& board = task.board;
  Frontier frontier(task);
  Doubles spentByTurn;
  for (const int spot : *task.explored) {
    if (recorder.isFull()) return;
    const Point at = board.pointAt(spot);
    const bool isStart = at == task.from;
    spentByTurn.push_back(isStart ? 0
                                  : spentByTurn[frontier.turnOf(parentOf(spot, board))] +
                                        task.costAt(at) * lengthOf(moveInto(board.states[spot])));
    std::string caption = say(isStart ? "Start at " : "Explore ", at, '.');
    if (showsEstimate) {
      caption += say(" Cost so far ", toHundredths(spentByTurn.back() / sideLength), ", at least ",
                     toHundredths(task.leastLeft(at) / sideLength), " to go.");
    }
    TraceStep step{.at = at};
    std::vector<Point> found;
    if (at == task.to) {
      caption += " This is the goal.";
    } else {
      found = frontier.advance();
      step.next = frontier.upcoming();
      caption +=
          found.empty() ? " Nothing new." : say(" Found ", counted(found.size(), "new cell"), '.');
    }
    step.caption = std::move(caption);
    recorder.step(std::move(step));
    recorder.mark(at, Mark::Visited);
    for (const Point cell : found) recorder.mark(cell, Mark::Frontier);
  }
}

void narrateDepthFirst(const Task& task, bool reachedGoal, Recorder& recorder) {
  const Board& board = task.board;
  Ints stack;
  const auto retreatTo = [&](int parent) {
    for (bool isTip = true; !stack.empty() && stack.back() != parent; isTip = false) {
      if (recorder.isFull()) return;
      const Point left = board.pointAt(stack.back());
      stack.pop_back();
      const Point at = stack.empty() ? left : board.pointAt(stack.back());
      recorder.step({.caption = say(isTip ? "Dead end at " : "Nothing new at ", left, '.',
                                    stack.empty() ? "" : say(" Back to ", at, '.')),
                     .at = at,
                     .next = topOf(stack, board)});
      recorder.mark(left, Mark::Abandoned);
    }
  };
  for (const int spot : *task.explored) {
    retreatTo(parentOf(spot, board));
    if (recorder.isFull()) return;
    stack.push_back(spot);
    const Point at = board.pointAt(spot);
    recorder.step({.caption = say(at == task.from ? "Start at " : "Step to ", at, '.'),
                   .at = at,
                   .next = topOf(stack, board)});
    recorder.mark(at, Mark::Visited);
  }
  constexpr int noSpot = -1;
  if (!reachedGoal) retreatTo(noSpot);
}

TraceStep verdict(const Task& task, const std::optional<FoundPath>& path) {
  const std::string effort = counted(task.explored->size(), "cell");
  if (!path) return {.caption = say("No way leads to ", task.to, ". Explored ", effort, '.')};
  return {.caption = say("Found a way of ", counted(path->points.size() - 1, "step"),
                         " that costs ", toHundredths(path->cost), ". Explored ", effort, '.'),
          .at = task.to};
}

} // namespace

Trace narrate(const Grid& grid, const Task& task, SearchAlgorithm algorithm,
              const std::optional<FoundPath>& path) {
  Recorder recorder;
  recorder.begin(grid);
  if (algorithm == SearchAlgorithm::Dfs) {
    narrateDepthFirst(task, path.has_value(), recorder);
  } else {
    narrateFrontier(task, algorithm == SearchAlgorithm::AStar, recorder);
  }
  recorder.step(verdict(task, path));
  return recorder.finish(grid);
}

} // namespace tilewright::search
