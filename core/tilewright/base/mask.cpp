#include "tilewright/base/mask.hpp"

#include "tilewright/base/grid.hpp"
#include "tilewright/base/packed_cells.hpp"

#include <algorithm>

namespace tilewright {

Mask parseMask(std::string_view picture, std::string_view fileName) {
  constexpr std::size_t mostBytesACell = 4;
  if (picture.size() > mostBytesACell * maxCells) {
    throw errorInFile(fileName, 0, say("the mask is past the limit of ", maxCells, " cells."),
                      ErrorCode::Limit);
  }
  constexpr const char* howToWrite = "Write . for each open cell and # for each masked one.";
  Mask mask;
  int line = 0;
  for (const std::string_view row : splitLines(trimEnd(picture))) {
    ++line;
    // Either could be an open cell or only stand between cells, so neither is guessed at.
    if (trim(row).find_first_of(" \t,;") != std::string_view::npos) {
      throw errorInFile(fileName, line,
                        say("this row of the mask has a space or a separator in it. ", howToWrite));
    }
    const auto glyphs = splitGlyphs(trim(row));
    if (mask.width == 0) mask.width = static_cast<int>(glyphs.size());
    if (glyphs.size() != static_cast<std::size_t>(mask.width)) {
      throw errorInFile(fileName, line,
                        say("this row of the mask has ", glyphs.size(),
                            " cells, but the first has ", mask.width, ". ", howToWrite));
    }
    for (const std::string_view glyph : glyphs) {
      mask.cells.push_back(glyph == "." || glyph == "0" || glyph == "·" ? 0 : 1);
    }
  }
  if (std::ranges::find(mask.cells, 0) == mask.cells.end()) {
    throw errorInFile(fileName, 0, say("the mask's picture has no open cell. ", howToWrite));
  }
  checkCellCount(mask.width, static_cast<std::int64_t>(mask.cells.size()) / mask.width, "mask");
  return mask;
}

void read(const Value& value, Mask& out, const Place& place) {
  out = {};
  if (value.isText()) {
    try {
      out = parseMask(value.text());
    } catch (Error& error) {
      if (error.code != ErrorCode::Limit) error.code = place.code;
      error.option = place.name;
      throw;
    }
  } else if (!value["packed"].isAbsent()) {
    out.cells = unpackCells(value["packed"], place.member("packed"));
    FieldReader{value, place}("width", out.width, mayOmit);
  } else if (value.isList() || value.as<Bytes>() != nullptr || value.as<Ints>() != nullptr) {
    read(value, out.cells, place);
  } else {
    place.refuse(value, "a Uint8Array or a text picture");
  }
}

void write(Sink& sink, const Mask& mask) {
  Bytes flags = mask.cells;
  for (std::uint8_t& flag : flags) flag = flag == 0 ? 0 : 1;
  sink.beginObject();
  FieldWriter field{sink};
  field("packed", packCells(flags));
  if (mask.width != 0) field("width", mask.width);
  sink.end();
}

} // namespace tilewright
