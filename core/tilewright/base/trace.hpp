#pragma once

#include "tilewright/base/grid.hpp"
#include "tilewright/base/write.hpp"

namespace tilewright {

/// What an algorithm thinks of a cell, shown over what the cell holds.
enum class Mark : std::uint8_t { None, Frontier, Visited, Abandoned };

inline constexpr std::array<std::string_view, 4> markNames{"none", "frontier", "visited",
                                                           "abandoned"};

/// A cell's state in a trace is its kind plus this times its mark.
inline constexpr int markScale = 16;

inline constexpr std::size_t maxTraceSteps = 50'000;
inline constexpr std::size_t maxTraceChanges = 2'000'000;

struct TraceStep {
  std::string caption{};
  std::optional<Point> at{};                ///< The current cell.
  std::optional<std::vector<Point>> next{}; ///< The first few entries of the queue or stack.
  std::optional<std::vector<Point>>
      place{};                   ///< A stretch of route laid on top of the earlier ones.
  std::optional<int> takeBack{}; ///< How many of the latest stretches are removed, before `place`.
  int changesEnd = 0;            ///< This step's changes run from the previous step's end to here.

  static void fields(auto& self, auto& field) {
    field("caption", self.caption);
    field("at", self.at);
    field("next", self.next);
    field("place", self.place);
    field("takeBack", self.takeBack);
    field("changesEnd", self.changesEnd);
  }
};

/// A recording that can be played both ways. The grid is the state before the first step; change i
/// turns cell `changed[i]` from state `before[i]` to `after[i]`.
struct Trace : Grid {
  std::vector<TraceStep> steps{};
  Ints changed{};
  Bytes before{};
  Bytes after{};
  bool truncated = false; ///< The cap was reached, and the last step jumps to the result.

  static void fields(auto& self, auto& field) {
    Grid::fields(self, field);
    field("steps", self.steps);
    field("changed", self.changed);
    field("before", self.before);
    field("after", self.after);
    field("truncated", self.truncated);
  }
};

/// Writes a Trace. An algorithm calls `begin` once, then `step` followed by that step's changes.
/// Past the caps every call but `finish` does nothing.
class Recorder {
public:
  void begin(const Grid& start);
  void step(TraceStep next);
  void set(Point at, Cell cell);
  void mark(Point at, Mark mark);
  void clearMarks();
  /// Records whatever differs from `grid`, for a stage that changes many cells at once.
  void match(const Grid& grid);

  bool isFull() const { return trace.truncated; }

  /// A capped trace gets one more step, which ends on `result`.
  Trace finish(const Grid& result);

private:
  void change(int index, int state);
  void matchCells(const Grid& grid);

  Trace trace;
  Bytes states;
};

/// The one test that guards an algorithm's reporting.
inline bool isRecording(const Recorder* recorder) {
  return recorder != nullptr && !recorder->isFull();
}

} // namespace tilewright
