#include "tilewright/formats/svg/sheet.hpp"

#include <algorithm>

namespace tilewright::svg {
namespace {

constexpr const char* accent = "#C2410C";
constexpr std::array<const char*, 6> keyColours{"#A16207", "#1D4ED8", "#7E22CE",
                                                "#15803D", "#BE185D", "#475569"};

constexpr const char* startShape = "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z";
constexpr const char* exitShape = "M0-10L10 0L0 10L-10 0z";
constexpr const char* markerShape = "M0-6L6 5H-6z";
constexpr const char* lockShape = "M-8-2h2v-3a6 6 0 0 1 12 0v3h2v12H-8zM-3-2h6v-3a3 3 0 0 0-6 0z";
constexpr const char* keyShape =
    "M0-2h11v8H8V2H6v3H3V2H0a6 6 0 1 1 0-4zM-8 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0z";

/// How much larger than a cell marks are drawn, in tenths, so that they show on a large level.
int markTenths(const Sheet& sheet) {
  const int least = sheet.style == DrawingStyle::Road ? 10 : 15;
  return std::max(least, std::min(sheet.level.width, sheet.level.height) / 3);
}

/// Leaves the group open for a label.
void beginMark(Sheet& sheet, Point at, const char* shape, const char* colour) {
  const int scale = markTenths(sheet);
  sheet.beginGroupAt(at);
  sheet.out << "<g transform=\"scale(" << scale / 10 << '.' << scale % 10 << ")\"><path d=\""
            << shape << R"(" stroke-width="4" stroke=")" << sheet.paper() << "\"/><path d=\""
            << shape << R"(" fill-rule="evenodd" fill=")" << sheet.ink(colour) << "\"/>";
}

void endMark(Sheet& sheet, std::string_view name) {
  sheet.out << "<title>" << XmlText{name} << "</title></g></g>\n";
}

void drawDoors(Sheet& sheet) {
  const Level& level = sheet.level;
  const auto isOpen = [&level](Point at) { return level.contains(at) && isWalkable(level[at]); };
  for (int index = 0; index < level.cellCount(); ++index) {
    if (level.cells[index] != Door) continue;
    const Point at = level.pointAt(index);
    sheet.beginGroupAt(at, isOpen(at + sideSteps[north]) || isOpen(at + sideSteps[south]));
    sheet.out << R"(<path d="M-3-9h6v18h-6z" stroke-width="1.6" fill=")" << sheet.paper("#D9B679")
              << "\" stroke=\"" << sheet.ink() << "\"/></g>\n";
  }
}

void drawSolution(Sheet& sheet, std::span<const Point> cells) {
  const auto stroke = [&](const char* colour, int width, std::string_view dashes) {
    sheet.out << "<path stroke=\"" << colour << "\" stroke-width=\"" << width << '"' << dashes
              << " d=\"";
    addLine(sheet.out, cells);
    sheet.out << "\"/>\n";
  };
  const bool isMaze = sheet.style == DrawingStyle::Maze;
  const int width = isMaze ? 8 : markTenths(sheet) / 3;
  if (sheet.print && isMaze) {
    // Far bolder than the walls, so that it stands out even on a small answer key.
    stroke("#000", 14, "");
  } else if (sheet.print) {
    stroke("#000", width, say(" stroke-dasharray=\"0.1 ", width * 3 / 2, '"'));
  } else {
    stroke(sheet.paper(), width + 4, "");
    stroke(accent, width, "");
  }
}

void drawMarker(Sheet& sheet, const Marker& marker) {
  const bool isKey = marker.kind == "key";
  if (!isKey && marker.kind != "lock") {
    beginMark(sheet, marker.at(), markerShape, "#62656E");
    endMark(sheet, marker.kind);
    return;
  }
  const char* colour = keyColours[(static_cast<unsigned>(marker.id) - 1U) % keyColours.size()];
  beginMark(sheet, marker.at(), isKey ? keyShape : lockShape, colour);
  // The number pairs a key with its lock where colour cannot.
  sheet.out << R"(<text font-size="10" font-weight="bold" )"
            << (isKey ? R"(x="6" y="-4")" : R"(y="7.5")") << " fill=\""
            << (isKey ? sheet.ink(colour) : sheet.paper()) << "\">" << marker.id << "</text>";
  endMark(sheet, say(marker.kind, ' ', marker.id));
}

void drawEnds(Sheet& sheet, std::optional<Point> start, std::optional<Point> exit) {
  if (start) {
    beginMark(sheet, *start, startShape, "#0B6E75");
    if (sheet.print) sheet.out << R"(<circle r="5" fill="#fff"/>)";
    endMark(sheet, "start");
  }
  if (exit) {
    beginMark(sheet, *exit, exitShape, accent);
    endMark(sheet, "exit");
  }
}

} // namespace

void drawMarks(Sheet& sheet, std::span<const Point> solution) {
  const Level& level = sheet.level;
  drawDoors(sheet);
  if (!solution.empty()) drawSolution(sheet, solution);
  for (const Marker& marker : level.markers) {
    if (marker.kind != "door") drawMarker(sheet, marker);
  }
  const auto unless = [](std::optional<Point> drawn, Point at) {
    return drawn == at ? std::nullopt : std::optional(at);
  };
  for (const Route& route : level.routes) {
    drawEnds(sheet, unless(level.start, route.points.front()),
             unless(level.exit, route.points.back()));
  }
  drawEnds(sheet, level.start, level.exit);
}

} // namespace tilewright::svg
