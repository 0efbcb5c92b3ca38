#include "tilewright/sight/sight.hpp"

#include "expose.hpp"
#include "tape.hpp"

#include <cstring>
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
    // One copy of whole rows beats a copy for each row, unless most of it goes unread.
    constexpr int mostCopiedPerRead = 12;
    const bool takesWholeRows = width <= mostCopiedPerRead * window.width;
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

struct PackedView {
  FieldOfView view;
};

void write(TapeWriter& tape, const PackedView& packed) {
  const FieldOfView& view = packed.view;
  copyOut(TagBytes, view.visible.data(), view.visible.size());
  tape.put(TagView, view.x, view.y, view.width, view.height);
}

/// For arguments that are all 32-bit integers. A negative radius stands for none.
PackedView viewFromWords(Arguments& /*arguments*/) {
  std::array<std::int32_t, 6> words{};
  std::memcpy(words.data(), shortTape().data(), sizeof words);
  const auto [width, height, cellCount, x, y, radius] = words;
  LentSource source(width, height, static_cast<std::size_t>(cellCount));
  SightOptions options;
  if (radius >= 0) options.radius = radius;
  return {fieldOfView(source, {x, y}, options)};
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
  expose<viewFromWords>("fieldOfViewFromWords");
  expose<isInView>("canSee");
}

} // namespace tilewright::wasm
