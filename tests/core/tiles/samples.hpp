#pragma once

#include "support/catch.hpp"
#include "support/files.hpp"
#include "tilewright/tiles/format.hpp"
#include "tilewright/tiles/parse.hpp"

namespace tilewright::test {

inline std::string tileText(const std::string& name) {
  return readFile("tests/data/tiles/" + name + ".md");
}

inline Tile sampleTile(const std::string& name) { return parseTile(tileText(name)); }

/// small-wave's text with the first `from` replaced.
inline std::string waveWith(std::string_view from, std::string_view to) {
  std::string text = tileText("plain/small-wave");
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  return text.replace(at, from.size(), to);
}

inline std::vector<Point> pointsOf(const Tile& tile) {
  std::vector<Point> points;
  points.reserve(tile.path.size());
  for (const TileCell& cell : tile.path) points.push_back(cell.point());
  return points;
}

/// A stroke from letters: N, E, S and W.
inline std::vector<Point> strokeOf(std::string_view moves, Point from = {}) {
  std::vector<Point> points{from};
  for (const char move : moves) {
    points.push_back(points.back() + sideSteps[std::string_view("NESW").find(move)]);
  }
  return points;
}

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

} // namespace tilewright::test
