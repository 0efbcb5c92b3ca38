#pragma once

#include "tilewright/base/point.hpp"
#include "tilewright/base/value.hpp"

#include <span>

namespace tilewright {

struct Place;

/// What a cell holds. Unscoped, because cells are plain bytes that callers edit.
enum Cell : std::uint8_t { Floor = 0, Wall = 1, Masked = 2, Door = 3, Ground = 4 };

inline constexpr std::array<std::string_view, 5> cellNames{"floor", "wall", "masked", "door",
                                                           "ground"};

constexpr bool isWalkable(std::uint8_t cell) { return cell == Floor || cell == Door; }

inline constexpr int maxCells = 1 << 24;

/// Cells row by row. Nothing here checks bounds but `contains`.
struct Grid {
  int width = 0;
  int height = 0;
  Bytes cells{};

  int cellCount() const { return width * height; }
  bool contains(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height; }
  int indexOf(Point at) const { return at.y * width + at.x; }
  Point pointAt(int index) const { return {index % width, index / width}; }
  std::uint8_t operator[](Point at) const { return cells[indexOf(at)]; }
  std::uint8_t& operator[](Point at) { return cells[indexOf(at)]; }

  bool operator==(const Grid& other) const = default;

  static void fields(auto& self, auto& field) {
    field("width", self.width);
    field("height", self.height);
    field("cells", self.cells);
  }
};

/// Throws `limit`, blaming `option`, if a level of this size would have more than `maxCells`.
void checkCellCount(std::int64_t width, std::int64_t height, std::string_view option = {});

/// The same, blaming the option `width` or `height`, whichever is larger.
void checkLevelSize(int width, int height);

/// `Bytes(count, byte)`, which code that is built for size fills a byte at a time.
Bytes filledBytes(std::size_t count, std::uint8_t byte);

/// Throws as `checkLevelSize` does.
Grid filledGrid(int width, int height, Cell cell);

/// Throws unless the size is positive, within the limit and matched by `cells`. Constant time.
void checkGridShape(const Grid& grid);
void checkGridShape(int width, int height, std::size_t cellCount);

/// Throws `invalid-input` for a cell that is none of the five kinds, among `height` rows that are
/// `stride` apart. `first` lies at `corner` in its grid.
void checkCells(const std::uint8_t* first, int stride, Point corner, int width, int height);

/// `checkGridShape`, and every cell is one of the five kinds.
void checkGrid(const Grid& grid);

/// Throws `invalid-input` if `at`, which the message calls `name`, is outside the grid.
void checkInside(const Grid& grid, Point at, std::string_view name);

/// Reads the fields, then runs `checkGrid`.
void read(const Value& value, Grid& out, const Place& place);

} // namespace tilewright
