#include "tilewright/base/mask.hpp"

#include "tilewright/base/packed_cells.hpp"
#include "tilewright/base/text_file.hpp"

#include <algorithm>

namespace tilewright {

Mask parseMask(std::string_view picture, std::string_view fileName) {
  checkReadable(picture, fileName);
  if (picture.find('\0') < picture.size() || picture.find("\xEF\xBF\xBD") < picture.size()) {
    failInFile(fileName, 0, "the mask is not UTF-8 text. Save it as UTF-8.");
  }
  constexpr const char* howToWrite = "Write . for each open cell and # for each masked one.";
  Mask mask;
  int line = 0;
  for (const std::string_view text : linesOfPicture(trimEnd(picture), fileName)) {
    ++line;
    std::string_view row = trim(text);
    const std::size_t before = mask.cells.size();
    while (!row.empty()) {
      const std::string_view glyph = takeGlyph(row);
      // Either could be an open cell or only stand between cells, so neither is guessed at.
      if (glyph[0] == ' ' || glyph[0] == '\t' || glyph[0] == ',' || glyph[0] == ';') {
        failInFile(fileName, line,
                   say("this row of the mask has a space or a separator in it. ", howToWrite));
      }
      const bool isOpen = glyph.size() == 1 ? glyph[0] == '.' || glyph[0] == '0' : glyph == "·";
      mask.cells.push_back(isOpen ? 0 : 1);
    }
    checkCellsInFile(std::ssize(mask.cells), fileName);
    const auto width = static_cast<int>(mask.cells.size() - before);
    if (mask.width == 0) mask.width = width;
    if (width == mask.width) continue;
    failInFile(fileName, line,
               say("this row of the mask is ", width, " long, but the first is ", mask.width, ". ",
                   howToWrite));
  }
  if (std::ranges::find(mask.cells, 0) == mask.cells.end()) {
    failInFile(fileName, 0, say("the mask's picture has no open cell. ", howToWrite));
  }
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
  } else if (const std::optional<std::size_t> count = itemCount(value)) {
    if (*count > maxCells) place.failPastLimit(maxCells, "cells");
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
