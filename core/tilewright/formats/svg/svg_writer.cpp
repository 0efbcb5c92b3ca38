#include "tilewright/formats/svg/svg_writer.hpp"

#include "tilewright/formats/solution.hpp"
#include "tilewright/formats/svg/sheet.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using svg::cellUnits;

/// The whole sheet, in cells. The level's top left is the origin.
struct Frame {
  int margin;
  int heading; ///< The extra height for a title.
  int width;
  int height;
};

Frame frameFor(const Level& level, bool hasTitle) {
  const int margin = 1 + std::min(level.width, level.height) / 60;
  const int heading = hasTitle ? 2 * margin : 0;
  return {margin, heading, level.width + 2 * margin, level.height + 2 * margin + heading};
}

/// Pixels a cell that make the picture about a screen wide.
int fittingCellSize(const Frame& frame) {
  constexpr int screen = 1200;
  return std::clamp(screen / std::max(frame.width, frame.height), 2, 40);
}

std::string nameOfLevel(const Level& level) {
  const Value& generator = level.recipe["generator"];
  const Value& seed = level.recipe["options"]["seed"];
  if (!generator.isText() || !seed.isText()) return "Tilewright level";
  return say("Tilewright ", generator.text(), ", seed ", seed.text());
}

void drawHeading(svg::Sheet& sheet, const Frame& frame, std::string_view title) {
  // A letter is about 0.6 of the font size wide, and the title must fit across.
  const int letters = static_cast<int>(countGlyphs(title));
  const int size = std::clamp(sheet.level.width * cellUnits / letters * 3 / 2, 1,
                              frame.heading * cellUnits * 3 / 5);
  sheet.out << "<text x=\"" << sheet.level.width * cellUnits / 2 << "\" y=\""
            << -frame.heading * cellUnits / 2 << "\" font-size=\"" << size << "\" fill=\""
            << sheet.ink() << "\">" << XmlText{title} << "</text>\n";
}

} // namespace

std::string writeSvg(const Level& level, const FormatOptions& options) {
  const std::vector<Point> solution = solutionToShow(level, options);
  svg::Sheet sheet{level, drawingStyle(level), options.print};
  const Frame frame = frameFor(level, !options.title.empty());
  const std::int64_t pixels = options.cellSize.value_or(fittingCellSize(frame));
  const int left = -frame.margin * cellUnits;
  const int top = left - frame.heading * cellUnits;
  const int width = frame.width * cellUnits;
  const int height = frame.height * cellUnits;

  TextBuffer& out = sheet.out;
  out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      << say("width=\"", frame.width * pixels, "\" height=\"", frame.height * pixels)
      << "\" viewBox=\"" << left << ' ' << top << ' ' << width << ' ' << height
      << R"(" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" )"
      << R"(font-family="system-ui, sans-serif" text-anchor="middle">)"
      << "\n<title>" << XmlText{options.title.empty() ? nameOfLevel(level) : options.title}
      << "</title>\n<rect x=\"" << left << "\" y=\"" << top << "\" width=\"" << width
      << "\" height=\"" << height << "\" fill=\""
      << (sheet.style == DrawingStyle::Maze ? sheet.paper() : sheet.paper("#F6F1E7")) << "\"/>\n";
  if (!options.title.empty()) drawHeading(sheet, frame, options.title);
  svg::drawTerrain(sheet);
  svg::drawMarks(sheet, solution);
  out << "</svg>\n";
  return out.take();
}

} // namespace tilewright
