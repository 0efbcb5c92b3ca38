#include "tilewright/sight/window.hpp"

#include <algorithm>
#include <cstring>

namespace tilewright {
namespace {

/// Tests eight cells at a time, as a window's rows are too short for a vectorised loop to start.
bool holdsOnlyKnownCells(const std::uint8_t* row, int count) {
  constexpr int perWord = 8;
  constexpr std::uint64_t eachByte = 0x0101010101010101ULL;
  if (count < perWord) return *std::max_element(row, row + count) <= Ground;
  std::uint64_t topBits = 0;
  const auto test = [&](int offset) {
    std::uint64_t word = 0;
    std::memcpy(&word, row + offset, sizeof word);
    topBits |= word | (word + eachByte * (0x7F - Ground));
  };
  for (int offset = 0; offset < count - perWord; offset += perWord) test(offset);
  test(count - perWord);
  return (topBits & eachByte * 0x80) == 0;
}

} // namespace

Window windowRound(Point a, Point b, int margin, int gridWidth, int gridHeight) {
  margin = std::min(margin, maxCells);
  const int left = std::max(std::min(a.x, b.x) - margin, 0);
  const int top = std::max(std::min(a.y, b.y) - margin, 0);
  const int right = std::min(std::max(a.x, b.x) + margin + 1, gridWidth);
  const int bottom = std::min(std::max(a.y, b.y) + margin + 1, gridHeight);
  return {left, top, right - left, bottom - top};
}

CellSource::CellSource(int width, int height, std::size_t cellCount)
    : width(width), height(height) {
  checkGridShape(width, height, cellCount);
}

CellRows CellSource::rowsOf(const Window& window) {
  const CellRows rows = fetch(window);
  for (int y = 0; y < window.height; ++y) {
    const std::uint8_t* row = rows.first + y * rows.stride;
    if (holdsOnlyKnownCells(row, window.width)) continue;
    const std::uint8_t* worst = std::max_element(row, row + window.width);
    refuseCell(*worst, {window.x + static_cast<int>(worst - row), window.y + y});
  }
  return rows;
}

CellRows GridSource::fetch(const Window& window) {
  return {cells + window.y * width + window.x, width};
}

} // namespace tilewright
