#pragma once

#include "tilewright/generators/path/course.hpp"

namespace tilewright::path {

/// Checked options as a course for each route. It borrows the options, and fills in the tiles and
/// a lone route's start. Throws `invalid-option` or `limit`.
struct Request {
  explicit Request(PathOptions& given);
  Request(const Request&) = delete; // The courses point into it.
  Request& operator=(const Request&) = delete;

  /// Throws `error`, which speaks of one route in the path's own options, in the caller's terms.
  [[noreturn]] void failRoute(std::size_t route, Error error) const;

  const PathOptions& options;
  TileSet tiles;
  Terrain terrain;
  std::vector<Course> courses;

private:
  Course courseOf(std::size_t route);
  void spreadStarts();
};

} // namespace tilewright::path
