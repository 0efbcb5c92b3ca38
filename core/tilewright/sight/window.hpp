#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright {

/// A rectangle of a grid's cells.
struct Window {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool contains(Point at) const {
    return at.x >= x && at.y >= y && at.x - x < width && at.y - y < height;
  }
  int indexOf(Point at) const { return (at.y - y) * width + (at.x - x); }
};

/// The smallest window that holds `a` and `b`, grown by `margin` as far as the grid goes.
Window windowRound(Point a, Point b, int margin, int gridWidth, int gridHeight);

/// A window's cells, from its top left.
struct CellRows {
  const std::uint8_t* first;
  int stride; ///< From one row to the next.
};

/// A grid that hands over a window at a time, so that one held elsewhere need not be copied whole.
class CellSource {
public:
  /// Throws as `checkGridShape` does.
  CellSource(int width, int height, std::size_t cellCount);
  virtual ~CellSource() = default;

  /// The cells of a window inside the grid, until the next call. Throws for one of no known kind.
  CellRows rowsOf(const Window& window);

  const int width;
  const int height;

private:
  virtual CellRows fetch(const Window& window) = 0;
};

/// Borrows a grid that is at hand.
class GridSource final : public CellSource {
public:
  explicit GridSource(const Grid& grid)
      : CellSource(grid.width, grid.height, grid.cells.size()), cells(grid.cells.data()) {}

private:
  CellRows fetch(const Window& window) override;

  const std::uint8_t* cells;
};

} // namespace tilewright
