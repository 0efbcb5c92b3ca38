#include "tilewright/search/narrator.hpp"

#include <algorithm>
#include <cmath>

namespace tilewright::search {
namespace {

double toHundredths(double cost) { return std::round(cost * 100) / 100; }

std::string counted(std::size_t count, std::string_view noun) {
  return say(count, ' ', noun, count == 1 ? "" : "s");
}

} // namespace

Narrator::Narrator(const Grid& grid, const Board& board) : grid(grid), board(board) {
  recorder.begin(grid);
}

void Narrator::explore(int spot, std::optional<double> estimate) {
  writeExploration();
  const Point at = board.pointAt(spot);
  explored.push_back(at);
  if (!isTracing()) return;
  pending = {.caption = say(explored.size() == 1 ? "Start at " : "Explore ", at, '.'), .at = at};
  if (estimate) {
    pending->caption += say(" A way through here costs at least ", toHundredths(*estimate), '.');
  }
}

void Narrator::discover(int spot) {
  if (pending) discovered.push_back(board.pointAt(spot));
}

void Narrator::showWaiting(std::span<const int> spots) {
  if (!pending) return;
  std::vector<Point>& next = pending->next.emplace();
  for (const int spot : spots.first(std::min(spots.size(), shownEntries))) {
    next.push_back(board.pointAt(spot));
  }
  pending->caption += discovered.empty()
                          ? std::string(" Nothing new.")
                          : say(" Found ", counted(discovered.size(), "new cell"), '.');
}

void Narrator::writeExploration() {
  if (!pending) return;
  recorder.step(std::move(*pending));
  recorder.mark(explored.back(), Mark::Visited);
  for (const Point at : discovered) recorder.mark(at, Mark::Frontier);
  pending.reset();
  discovered.clear();
}

std::vector<Point> Narrator::topOfStack() const {
  std::vector<Point> top;
  for (auto at = stack.rbegin(); at != stack.rend() && top.size() < shownEntries; ++at) {
    top.push_back(*at);
  }
  return top;
}

void Narrator::advance(int spot) {
  const Point at = board.pointAt(spot);
  explored.push_back(at);
  if (!isTracing()) return;
  stack.push_back(at);
  recorder.step({.caption = say(explored.size() == 1 ? "Start at " : "Step to ", at, '.'),
                 .at = at,
                 .next = topOfStack()});
  recorder.mark(at, Mark::Visited);
}

void Narrator::retreat() {
  if (!isTracing()) return;
  const Point left = stack.back();
  stack.pop_back();
  std::string caption =
      say(left == explored.back() ? "Dead end at " : "Nothing new at ", left, '.');
  if (!stack.empty()) caption += say(" Back to ", stack.back(), '.');
  recorder.step({.caption = std::move(caption),
                 .at = stack.empty() ? left : stack.back(),
                 .next = topOfStack()});
  recorder.mark(left, Mark::Abandoned);
}

SearchRecording Narrator::finish(std::optional<FoundPath> path) {
  writeExploration();
  const std::string effort = say(" after exploring ", counted(explored.size(), "cell"));
  TraceStep last{.caption = say("There is no way: nothing is left to try", effort, '.')};
  if (path) {
    last.caption =
        say("Reached ", path->points.back(), effort, ". The way takes ",
            counted(path->points.size() - 1, "step"), " and costs ", toHundredths(path->cost), '.');
    last.at = path->points.back();
  }
  recorder.step(std::move(last));
  return {std::move(path), std::move(explored), recorder.finish(grid)};
}

} // namespace tilewright::search
