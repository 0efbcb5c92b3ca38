#include "tilewright/generators/path/route_log.hpp"

namespace tilewright::path {

RouteLog::RouteLog(Recorder& recorder, const Grid& ground)
    : recorder(recorder), passes{ground.width, ground.height, Bytes(ground.cells.size())} {
  recorder.begin(ground);
}

void RouteLog::place(const Frame& frame, const Link& link) {
  if (recorder.isFull()) return;
  const std::vector<Point>& points = stretches.emplace_back(pointsOf(frame, {&link, 1}));
  recorder.step({.caption = say("Join ", link.move->tile->title, " at ", points.front(),
                                ". It leads to ", points.back(), '.'),
                 .at = points.back(),
                 .place = points});
  for (const Point at : points) {
    ++passes[at];
    recorder.set(at, Floor);
  }
}

void RouteLog::lift() {
  for (const Point at : stretches.back()) {
    if (--passes[at] == 0) recorder.set(at, Ground);
  }
  stretches.pop_back();
}

void RouteLog::takeBack(Point deadEnd) {
  if (recorder.isFull()) return;
  const Point joint = stretches.back().front();
  recorder.step({.caption = say("Dead end at ", deadEnd, ". Back to ", joint, '.'),
                 .at = joint,
                 .takeBack = 1});
  lift();
  recorder.mark(deadEnd, Mark::Abandoned);
}

void RouteLog::startOver(std::string caption) {
  if (recorder.isFull()) return;
  recorder.step({.caption = std::move(caption), .takeBack = static_cast<int>(stretches.size())});
  while (!stretches.empty()) lift();
  recorder.clearMarks();
}

void RouteLog::finish(std::string caption) {
  recorder.step({.caption = std::move(caption)});
  recorder.clearMarks();
}

} // namespace tilewright::path
