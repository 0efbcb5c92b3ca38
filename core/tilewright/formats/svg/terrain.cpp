#include "tilewright/formats/svg/sheet.hpp"

#include <algorithm>

namespace tilewright::svg {
namespace {

/// A shape that is defined once and painted in several layers.
class Shape {
public:
  /// Leaves the path's `d` open. Ids hold the fingerprint, so that pictures can share a page.
  Shape(Sheet& sheet, std::string_view name)
      : out(sheet.out), id(say(name, '-', fingerprint(sheet.level))) {
    out << "<defs><path id=\"" << id << "\" d=\"";
  }

  void close() { out << "\"/></defs>\n"; }

  void paint(std::string_view attributes) {
    out << "<use xlink:href=\"#" << id << "\" " << attributes << "/>\n";
  }

  /// Fills the shape with a drawing that is repeated in each square of `size` units.
  void fillWith(const char* drawing, int size) {
    out << "<pattern id=\"on-" << id << R"(" patternUnits="userSpaceOnUse" width=")" << size
        << "\" height=\"" << size << "\">" << drawing << "</pattern>\n";
    paint(say("fill=\"url(#on-", id, ")\""));
  }

  /// Paints only inside the shape.
  void paintInside(std::string_view attributes) {
    out << "<clipPath id=\"in-" << id << "\">";
    paint("");
    out << "</clipPath>\n";
    paint(say("clip-path=\"url(#in-", id, ")\" ", attributes));
  }

private:
  TextBuffer& out;
  std::string id;
};

Shape outlineOf(Sheet& sheet, const Grid& grid, const OutlinesOptions& options) {
  Shape shape(sheet, nameOf(options.of));
  addOutlines(sheet.out, grid, options);
  shape.close();
  return shape;
}

bool hasMasked(const Grid& grid) {
  return std::ranges::find(grid.cells, Masked) != grid.cells.end();
}

/// Masked cells that reach the edge lie outside the level's shape, and are left blank.
Grid withoutOutside(Grid grid) {
  Ints pending;
  const auto clear = [&](Point at) {
    if (!grid.contains(at) || grid[at] != Masked) return;
    grid[at] = Ground;
    pending.push_back(grid.indexOf(at));
  };
  for (int x = 0; x < grid.width; ++x) {
    clear({x, 0});
    clear({x, grid.height - 1});
  }
  for (int y = 0; y < grid.height; ++y) {
    clear({0, y});
    clear({grid.width - 1, y});
  }
  while (!pending.empty()) {
    const Point at = grid.pointAt(pending.back());
    pending.pop_back();
    for (const Point step : sideSteps) clear(at + step);
  }
  return grid;
}

void drawWater(Sheet& sheet, const Grid& grid) {
  if (!hasMasked(grid)) return;
  Shape water = outlineOf(sheet, grid, {.of = CellSet::Masked, .rounded = true});
  if (sheet.print) {
    water.fillWith(R"(<path d="M3 10q3.5-5 7 0t7 0" fill="none" stroke="#000"/>)", cellUnits);
    water.paint(R"(stroke="#000" stroke-width="1.5")");
    return;
  }
  water.paint(R"(fill="#8FC1D4" stroke="#EFE9CF" stroke-width="9")");
  water.fillWith(R"(<path d="M8 16q4-5 8 0t8 0M38 46q4-5 8 0t8 0" fill="none" stroke="#B4D8E5" )"
                 R"(stroke-width="1.5" stroke-linecap="round"/>)",
                 3 * cellUnits);
  water.paintInside(R"(stroke="#B4D8E5" stroke-width="13")");
  water.paint(R"(stroke="#5B93A8" stroke-width="1.2")");
}

void drawGrass(Sheet& sheet) {
  Shape field(sheet, "field");
  const int width = sheet.level.width * cellUnits;
  sheet.out << "M0 0h" << width << 'v' << sheet.level.height * cellUnits << 'h' << -width << 'z';
  field.close();
  if (sheet.print) return;
  field.paint(R"(fill="#DCE5C3" stroke="#DCE5C3" stroke-width="16")");
  field.fillWith(R"(<circle cx="10" cy="10" r=".8" fill="#BCC99B"/>)", cellUnits);
}

void drawBridge(Sheet& sheet, const Crossing& crossing) {
  sheet.beginGroupAt({crossing.x, crossing.y}, crossing.over == Strand::Vertical);
  if (!sheet.print) sheet.out << R"(<path d="M-8-11h16v22h-16z" fill="#23262F" opacity=".25"/>)";
  sheet.out
      << R"(<path d="M-11-7h22v14h-22z" fill=")" << sheet.paper("#D9B679")
      << R"("/><path stroke-width=".6" d="M-9-7v14m4.5 0v-14M0-7v14m4.5 0v-14M9-7v14" stroke=")"
      << sheet.ink("#7A5A34")
      << R"("/><path stroke-width="2.2" d="M-12-9l2 2h20l2-2M-12 9l2-2h20l2 2" stroke=")"
      << sheet.ink("#5A3F20") << "\"/></g>\n";
}

void drawRoads(Sheet& sheet) {
  Shape roads(sheet, "roads");
  for (const Route& route : sheet.level.routes) addLine(sheet.out, route.points);
  roads.close();
  roads.paint(say("stroke-width=\"15.2\" stroke=\"", sheet.ink("#7A5A34"), '"'));
  roads.paint(say("stroke-width=\"12.4\" stroke=\"", sheet.paper("#F0D9A8"), '"'));
  if (!sheet.print) roads.paint(R"(stroke="#B99A62" stroke-dasharray="4 6")");
  if (!sheet.level.crossings) return;
  for (const Crossing& crossing : *sheet.level.crossings) drawBridge(sheet, crossing);
}

void drawMaze(Sheet& sheet) {
  if (hasMasked(sheet.level)) {
    // Stroked a cell wide, so that it reaches the middle of the walls round it.
    Shape solid = outlineOf(sheet, withoutOutside(sheet.level), {.of = CellSet::Masked});
    const char* colour = sheet.ink("#8FC1D4");
    solid.paint(say(R"(stroke-width="20" stroke-linejoin="miter" fill=")", colour, "\" stroke=\"",
                    colour, '"'));
  }
  sheet.out << R"(<path stroke-width="4.5" stroke=")" << sheet.ink() << "\" d=\"";
  addMazeWalls(sheet.out, sheet.level);
  sheet.out << "\"/>\n";
}

void drawFloor(Sheet& sheet) {
  const bool isCave = sheet.style == DrawingStyle::Cave;
  Shape floor = outlineOf(sheet, sheet.level, {.rounded = isCave});
  if (sheet.print) {
    // Hatching tells rock from floor where there is no colour to.
    sheet.out << "<pattern id=\"hatching\" patternUnits=\"userSpaceOnUse\" width=\"7\" "
                 R"(height="7"><path d="M0 7L7 0" stroke="#000" stroke-width=".8"/></pattern>)";
    floor.paint(R"svg(stroke="url(#hatching)" stroke-width="24")svg");
  } else {
    floor.paint(R"(stroke="#E2D9C6" stroke-width="30")");
  }
  if (hasMasked(sheet.level)) drawWater(sheet, withoutOutside(sheet.level));
  floor.paint(say("fill=\"", sheet.paper(), '"'));
  if (!sheet.print) {
    floor.fillWith(isCave ? R"(<circle cx="10" cy="10" r="1" fill="#E2D9C6"/>)"
                          : R"(<path d="M0 0h20v20H0z" fill="none" stroke="#E9E3D5"/>)",
                   cellUnits);
  }
  floor.paint(say(R"(stroke-width="3.6" stroke=")", sheet.ink(), '"'));
}

} // namespace

void drawTerrain(Sheet& sheet) {
  switch (sheet.style) {
  case DrawingStyle::Road:
    drawGrass(sheet);
    drawWater(sheet, sheet.level);
    drawRoads(sheet);
    break;
  case DrawingStyle::Maze: drawMaze(sheet); break;
  case DrawingStyle::Rooms:
  case DrawingStyle::Cave: drawFloor(sheet); break;
  }
}

} // namespace tilewright::svg
