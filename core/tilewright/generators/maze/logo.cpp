#include "tilewright/generators/maze/logo.hpp"

#include "tilewright/search/distances.hpp"

#include <algorithm>

namespace tilewright::maze {
namespace {

struct LogoSearch {
  const Grid& shape;
  const Grid& logo;
  std::span<const Point> keepOpen;
  int cellsLeft = 20'000'000;

  bool coversOnlySpareFloor(Point at) {
    for (int index = 0; index < logo.cellCount(); ++index, --cellsLeft) {
      if (logo.cells[index] == Masked && shape[at + logo.pointAt(index)] == Masked) return false;
    }
    return std::ranges::none_of(keepOpen, [&](Point open) {
      return logo.contains(open - at) && logo[open - at] == Masked;
    });
  }

  /// If the floor within a cell of the logo stays joined, any way across it can go round instead.
  bool leavesFloorJoined(Point at) {
    Grid window = filledGrid(logo.width + 2, logo.height + 2, Masked);
    cellsLeft -= 4 * window.cellCount();
    int floorCount = 0;
    Point anyFloor;
    for (int index = 0; index < window.cellCount(); ++index) {
      const Point inLogo = window.pointAt(index) - Point{1, 1};
      if (!shape.contains(at + inLogo) || shape[at + inLogo] == Masked) continue;
      if (logo.contains(inLogo) && logo[inLogo] == Masked) continue;
      window.cells[index] = Floor;
      anyFloor = window.pointAt(index);
      ++floorCount;
    }
    return floorCount > 1 && farthest(window, anyFloor).reached == floorCount;
  }

  /// Tries ever larger diamonds round the middle, each from the top.
  std::optional<Point> nearest(int margin) {
    const Point home{shape.width / 2 - logo.width / 2, shape.height / 2 - logo.height / 2};
    const Point last{shape.width - logo.width - margin, shape.height - logo.height - margin};
    for (int reach = 0; reach <= last.x + last.y && cellsLeft > 0; ++reach) {
      for (int y = std::max(margin, home.y - reach); y <= std::min(last.y, home.y + reach); ++y) {
        const int across = reach - std::abs(y - home.y);
        for (const int x : {home.x - across, home.x + across}) {
          if (--cellsLeft <= 0 || x < margin || x > last.x) continue;
          if (coversOnlySpareFloor({x, y}) && leavesFloorJoined({x, y})) return Point{x, y};
        }
      }
    }
    return {};
  }
};

} // namespace

std::optional<Point> findLogoPlace(const Grid& shape, const Grid& logo,
                                   std::span<const Point> keepOpen) {
  if (!hasRoomFor(shape, logo)) return {};
  LogoSearch search{shape, logo, keepOpen};
  const std::optional<Point> inside = search.nearest(1);
  return inside ? inside : search.nearest(0);
}

void stamp(Grid& shape, const Grid& logo, Point at) {
  for (int index = 0; index < logo.cellCount(); ++index) {
    if (logo.cells[index] == Masked) shape[at + logo.pointAt(index)] = Masked;
  }
}

} // namespace tilewright::maze
