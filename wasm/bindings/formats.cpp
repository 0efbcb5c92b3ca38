#include "expose.hpp"
#include "tilewright/formats/drawing/outlines.hpp"
#include "tilewright/formats/drawing/style.hpp"
#include "tilewright/formats/format.hpp"
#include "tilewright/formats/tiled/tileset.hpp"

namespace tilewright::wasm {
namespace {

constexpr Place formatPlace{"format", ErrorCode::InvalidOption};

std::string formatLevel(Arguments& arguments) {
  const Level level = arguments.takeLevel(0, "level");
  const std::string_view name = arguments.text(1, formatPlace);
  return format(level, name, readOptions<FormatOptions>(arguments[2]));
}

Level parseLevel(Arguments& arguments) {
  const std::string_view text = arguments.text(0, {"text"});
  const std::string_view name = arguments.optionalText(1, formatPlace);
  return parse(text, name, readOptions<ParseOptions>(arguments[2]));
}

std::string_view formatOfText(Arguments& arguments) {
  return detectFormat(arguments.text(0, {"text"}));
}

DrawingStyle styleOfLevel(Arguments& arguments) {
  return drawingStyle(arguments.takeLevel(0, "level"));
}

Outlines outlinesOfGrid(Arguments& arguments) {
  return outlines(arguments.takeGrid(0, "grid"), readOptions<OutlinesOptions>(arguments[1]));
}

Floats wallsOfGrid(Arguments& arguments) { return mazeWalls(arguments.takeGrid(0, "grid")); }

Autotiles autotileGrid(Arguments& arguments) {
  return autotile(arguments.takeGrid(0, "grid"), readOptions<AutotileOptions>(arguments[1]));
}

TilesetImage paintTileset(Arguments& arguments) {
  return tileset(readOptions<TilesetOptions>(arguments[0]));
}

} // namespace

EMSCRIPTEN_BINDINGS(formats) {
  expose<formatLevel>("format");
  expose<parseLevel>("parse");
  expose<formatOfText>("detectFormat");
  expose<styleOfLevel>("drawingStyle");
  expose<outlinesOfGrid>("outlines");
  expose<wallsOfGrid>("mazeWalls");
  expose<autotileGrid>("autotile");
  expose<paintTileset>("tileset");
}

} // namespace tilewright::wasm
