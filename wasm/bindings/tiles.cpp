#include "expose.hpp"
#include "tilewright/tiles/format.hpp"
#include "tilewright/tiles/parse.hpp"

namespace tilewright::wasm {
namespace {

std::string optionalText(const Arguments& arguments, std::size_t index, std::string_view name) {
  return arguments[index].isAbsent() ? std::string() : arguments.get<std::string>(index, name);
}

Tile parse(Arguments& arguments) {
  const auto text = arguments.get<std::string>(0, "text");
  return parseTile(text, optionalText(arguments, 1, "fileName"));
}

bool isTile(Arguments& arguments) { return isTileFile(arguments.get<std::string>(0, "text")); }

std::string format(Arguments& arguments) { return formatTile(arguments.get<Tile>(0, "tile")); }

std::vector<Tile> builtIn(Arguments& /*arguments*/) { return builtInTiles(); }

} // namespace

EMSCRIPTEN_BINDINGS(tiles) {
  expose<parse>("parseTile");
  expose<isTile>("isTileFile");
  expose<format>("formatTile");
  expose<builtIn>("builtInTiles");
}

} // namespace tilewright::wasm
