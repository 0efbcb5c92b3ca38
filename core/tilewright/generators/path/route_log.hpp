#pragma once

#include "tilewright/base/trace.hpp"
#include "tilewright/generators/path/course.hpp"

namespace tilewright::path {

/// Records tiles being placed and taken back.
class RouteLog {
public:
  /// Begins the recording on `ground`, the grid with no route.
  RouteLog(Recorder& recorder, const Grid& ground);

  void place(const Frame& frame, const Link& link);
  /// Takes back the last tile, which led nowhere from `deadEnd`.
  void takeBack(Point deadEnd);
  /// Takes back every tile of every route.
  void startOver(std::string caption);
  void finish(std::string caption);

private:
  void lift();

  Recorder& recorder;
  Grid passes; ///< How many stretches lie on each cell, since joints and crossings are shared.
  std::vector<std::vector<Point>> stretches;
};

} // namespace tilewright::path
