#include "expose.hpp"
#include "tilewright/formats/amazeing/check.hpp"
#include "tilewright/formats/amazeing/config.hpp"

namespace tilewright::wasm {
namespace {

/// Calls `reader` with a file's text and, if it is given, its name.
template <auto reader> auto readFile(Arguments& arguments) {
  const std::string_view text = arguments.text(0, {"text"});
  return reader(text, arguments.optionalText(1, {"fileName"}));
}

} // namespace

EMSCRIPTEN_BINDINGS(amazeing) {
  expose<readFile<parseMazeConfig>>("parseMazeConfig");
  expose<readFile<checkHex>>("checkHex");
}

} // namespace tilewright::wasm
