#include "expose.hpp"
#include "tilewright/passes/cells_of.hpp"

namespace tilewright::wasm {
namespace {

std::vector<Point> listCells(Arguments& arguments) {
  const Grid grid = arguments.takeGrid(0, "grid");
  const Value& kind = arguments[1];
  if (kind.isAbsent()) return cellsOf(grid);
  if (kind.isNumber()) return cellsOf(grid, arguments.get<int>(1, "kind"));
  const Place place{"kind", ErrorCode::InvalidOption};
  return cellsOf(grid, static_cast<int>(readChoice(kind, cellNames, place)));
}

} // namespace

EMSCRIPTEN_BINDINGS(cells) { expose<listCells>("cellsOf"); }

} // namespace tilewright::wasm
