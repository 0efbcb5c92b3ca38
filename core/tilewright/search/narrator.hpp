#pragma once

#include "tilewright/search/board.hpp"
#include "tilewright/search/find_path.hpp"

namespace tilewright::search {

/// Turns what a search does into a recording. Cells are given as spots on the board.
class Narrator {
public:
  /// How many entries of the queue or stack a step shows.
  static constexpr std::size_t shownEntries = 6;

  Narrator(const Grid& grid, const Board& board);

  /// A cell is taken from the frontier. `estimate` is A*'s least cost of a way through it.
  void explore(int spot, std::optional<double> estimate = {});
  /// A neighbour of that cell joins the frontier.
  void discover(int spot);
  /// The frontier after that, from the cell whose turn is next.
  void showWaiting(std::span<const int> spots);

  /// A depth-first search steps to a new cell, or back from its latest.
  void advance(int spot);
  void retreat();

  /// Whether the trace still has room. The list of cells explored is never cut short.
  bool isTracing() const { return !recorder.isFull(); }

  SearchRecording finish(std::optional<FoundPath> path);

private:
  void writeExploration();
  std::vector<Point> topOfStack() const;

  const Grid& grid;
  const Board& board;
  Recorder recorder;
  std::vector<Point> explored;
  std::vector<Point> stack;
  std::optional<TraceStep> pending; ///< Written once its discoveries are known.
  std::vector<Point> discovered;
};

} // namespace tilewright::search
