#pragma once

// The `d` of an SVG path. A cell is `cellUnits` across, which makes every coordinate whole.

#include "tilewright/formats/drawing/outlines.hpp"
#include "tilewright/formats/text_buffer.hpp"

namespace tilewright::svg {

inline constexpr int cellUnits = 20;

constexpr Point centreOf(Point cell) {
  return {cell.x * cellUnits + cellUnits / 2, cell.y * cellUnits + cellUnits / 2};
}

void addOutlines(TextBuffer& out, const Grid& grid, const OutlinesOptions& options);

void addMazeWalls(TextBuffer& out, const Grid& grid);

/// A line through the centres of neighbouring cells, with its bends rounded.
void addLine(TextBuffer& out, std::span<const Point> cells);

} // namespace tilewright::svg
