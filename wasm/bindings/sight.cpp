#include "tilewright/sight/sight.hpp"

#include "expose.hpp"
#include "tape.hpp"

#include <memory>

namespace tilewright::wasm {
namespace {

// A call is short enough for objects to be most of its cost, so their numbers come one by one.
enum Argument { Width, Height, Cells, LentCount, Options, FromX, FromY, ToX, ToY };

int numberIn(const Arguments& arguments, int index, std::string_view owner, std::string_view name) {
  int number = 0;
  const Place parent{owner};
  read(arguments[index], number, parent.member(name));
  return number;
}

Point pointIn(const Arguments& arguments, int index, std::string_view name) {
  return {numberIn(arguments, index, name, "x"), numberIn(arguments, index + 1, name, "y")};
}

/// Cells that JavaScript has lent.
class LentSource final : public CellSource {
public:
  using CellSource::CellSource;

private:
  CellRows fetch(const Window& window) override {
    // One copy of whole rows beats a copy for each row, while they are short.
    constexpr int longestSkip = 1024;
    const bool takesWholeRows = width - window.width <= longestSkip;
    const int stride = takesWholeRows ? width : window.width;
    const int size = (window.height - 1) * stride + window.width;
    copy = std::make_unique_for_overwrite<std::uint8_t[]>(size);
    copyRowsIn(copy.get(), window.y * width + window.x, width, takesWholeRows ? size : stride,
               takesWholeRows ? 1 : window.height);
    return {copy.get(), stride};
  }

  std::unique_ptr<std::uint8_t[]> copy;
};

template <class Query> auto onGrid(const Arguments& arguments, Query query) {
  const int width = numberIn(arguments, Width, "grid", "width");
  const int height = numberIn(arguments, Height, "grid", "height");
  if (arguments[LentCount].isNumber()) {
    LentSource source(width, height, static_cast<std::size_t>(arguments[LentCount].number()));
    return query(source);
  }
  const Grid grid{width, height, arguments.get<Bytes>(Cells, "grid.cells")};
  GridSource source(grid);
  return query(source);
}

FieldOfView viewFrom(Arguments& arguments) {
  return onGrid(arguments, [&](CellSource& grid) {
    return fieldOfView(grid, pointIn(arguments, FromX, "from"),
                       readOptions<SightOptions>(arguments[Options]));
  });
}

bool isInView(Arguments& arguments) {
  return onGrid(arguments, [&](CellSource& grid) {
    return canSee(grid, pointIn(arguments, FromX, "from"), pointIn(arguments, ToX, "to"),
                  readOptions<SightOptions>(arguments[Options]));
  });
}

} // namespace

EMSCRIPTEN_BINDINGS(sight) {
  expose<viewFrom>("fieldOfView");
  expose<isInView>("canSee");
}

} // namespace tilewright::wasm
