#include "expose.hpp"
#include "tilewright/tiles/files.hpp"
#include "tilewright/tiles/flip.hpp"
#include "tilewright/tiles/format.hpp"
#include "tilewright/tiles/parse.hpp"
#include "tilewright/tiles/stroke.hpp"

namespace tilewright::wasm {
namespace {

Tile parse(Arguments& arguments) {
  const std::string_view text = arguments.text(0, {"text"});
  return parseTile(text, arguments.optionalText(1, {"fileName"}));
}

bool isTile(Arguments& arguments) { return isTileFile(arguments.text(0, {"text"})); }

std::string format(Arguments& arguments) { return formatTile(arguments.get<Tile>(0, "tile")); }

std::vector<Tile> builtIn(Arguments& /*arguments*/) { return builtInTiles(); }

std::vector<TileFile> files(Arguments& arguments) {
  return tileFiles(arguments.get<std::vector<Tile>>(0, "tiles"));
}

std::optional<StrokeFault> check(Arguments& arguments) {
  return checkStroke(arguments.get<std::vector<Point>>(0, "points"));
}

Tile fromStroke(Arguments& arguments) {
  const auto points = arguments.get<std::vector<Point>>(0, "points");
  if (arguments[1].isAbsent()) return tileFromStroke(points);
  return tileFromStroke(points, arguments.get<std::string>(1, "title"));
}

Tile redraw(Arguments& arguments) {
  auto tile = arguments.get<Tile>(0, "tile");
  return redrawTile(std::move(tile), arguments.get<std::vector<Point>>(1, "points"));
}

Tile flip(Arguments& arguments) {
  auto tile = arguments.get<Tile>(0, "tile");
  return flipTile(std::move(tile), arguments.get<Flip>(1, "flip"));
}

} // namespace

EMSCRIPTEN_BINDINGS(tiles) {
  expose<parse>("parseTile");
  expose<isTile>("isTileFile");
  expose<format>("formatTile");
  expose<builtIn>("builtInTiles");
  expose<files>("tileFiles");
  expose<check>("checkStroke");
  expose<fromStroke>("tileFromStroke");
  expose<redraw>("redrawTile");
  expose<flip>("flipTile");
}

} // namespace tilewright::wasm
