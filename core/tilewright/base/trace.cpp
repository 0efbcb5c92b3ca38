#include "tilewright/base/trace.hpp"

#include "tilewright/base/say.hpp"

namespace tilewright {
namespace {

int cellOf(std::uint8_t state) { return state % markScale; }
int markPartOf(std::uint8_t state) { return state - cellOf(state); }

} // namespace

void Recorder::begin(const Grid& start) {
  trace = {start};
  states = start.cells;
}

void Recorder::step(TraceStep next) {
  if (trace.steps.size() >= maxTraceSteps || trace.changed.size() >= maxTraceChanges) {
    trace.truncated = true;
  }
  if (isFull()) return;
  next.changesEnd = static_cast<int>(trace.changed.size());
  trace.steps.push_back(std::move(next));
}

void Recorder::change(int index, int state) {
  if (states[index] == state) return;
  trace.changed.push_back(index);
  trace.before.push_back(states[index]);
  states[index] = static_cast<std::uint8_t>(state);
  trace.after.push_back(states[index]);
  ++trace.steps.back().changesEnd;
}

void Recorder::set(Point at, Cell cell) {
  if (isFull()) return;
  const int index = trace.indexOf(at);
  change(index, markPartOf(states[index]) + cell);
}

void Recorder::mark(Point at, Mark mark) {
  if (isFull()) return;
  const int index = trace.indexOf(at);
  change(index, cellOf(states[index]) + markScale * static_cast<int>(mark));
}

void Recorder::clearMarks() {
  if (isFull()) return;
  for (int index = 0; index < trace.cellCount(); ++index) change(index, cellOf(states[index]));
}

void Recorder::matchCells(const Grid& grid) {
  for (int index = 0; index < trace.cellCount(); ++index) {
    change(index, markPartOf(states[index]) + grid.cells[index]);
  }
}

void Recorder::match(const Grid& grid) {
  if (!isFull()) matchCells(grid);
}

Trace Recorder::finish(const Grid& result) {
  if (isFull()) {
    trace.steps.push_back({.caption = say("The recording stops after ", trace.steps.size(),
                                          " steps. This is the result."),
                           .changesEnd = static_cast<int>(trace.changed.size())});
    matchCells(result);
  }
  return std::move(trace);
}

} // namespace tilewright
