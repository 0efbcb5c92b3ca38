#pragma once

#include "tilewright/formats/drawing/style.hpp"
#include "tilewright/formats/svg/path_data.hpp"

namespace tilewright::svg {

/// An SVG being drawn.
struct Sheet {
  const Level& level;
  DrawingStyle style;
  bool print;
  TextBuffer out{};

  /// The colour itself, or black or white on paper.
  const char* ink(const char* colour = "#23262F") const { return print ? "#000" : colour; }
  const char* paper(const char* colour = "#FFFDF8") const { return print ? "#fff" : colour; }

  /// Starts a group that is moved to the centre of `cell`, and turned if `isTurned`.
  void beginGroupAt(Point cell, bool isTurned = false) {
    const Point centre = centreOf(cell);
    out << "<g transform=\"translate(" << centre.x << ' ' << centre.y
        << (isTurned ? ")rotate(90)\">" : ")\">");
  }
};

/// Ground, water, walls and roads.
void drawTerrain(Sheet& sheet);

/// Doors, the solution if there is one, locks, keys, other markers, start and exit.
void drawMarks(Sheet& sheet, std::span<const Point> solution);

} // namespace tilewright::svg
