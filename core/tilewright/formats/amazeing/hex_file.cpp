#include "tilewright/formats/amazeing/hex_file.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/amazeing/syntax.hpp"

namespace tilewright::amazeing {
namespace {

/// -1 for anything but a hex digit.
int digitValue(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  const int letter = digit | 0x20;
  return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

struct HexParser {
  std::string_view fileName;
  std::vector<std::string_view> lines;
  int line = 0;

  std::string_view textOf(int number) const { return trim(lines[number - 1]); }

  /// Moves to the next line that is not blank; false if there is none.
  bool advance() {
    while (++line <= static_cast<int>(lines.size())) {
      if (!textOf(line).empty()) return true;
    }
    return false;
  }

  void checkRow(int number, std::size_t width) const {
    const std::string_view row = textOf(number);
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (digitValue(row[x]) >= 0) continue;
      std::string_view rest = row.substr(x);
      failInFile(fileName, number,
                 say(quote(takeGlyph(rest)), " in column ", x + 1, " is not a hex digit."));
    }
    if (row.size() == width) return;
    failInFile(fileName, number,
               say("this row has ", row.size(), " digits, but the first has ", width, '.'));
  }

  /// Reads up to the first line with a comma, and stays on that.
  HexFile readRows() {
    std::vector<int> rowLines;
    while (advance() && textOf(line).find(',') == std::string_view::npos) {
      rowLines.push_back(line);
      const std::size_t width = textOf(rowLines[0]).size();
      checkRow(line, width);
      checkCellsInFile((2 * static_cast<std::int64_t>(width) + 1) * (2 * std::ssize(rowLines) + 1),
                       fileName);
    }
    if (rowLines.empty()) failInFile(fileName, 0, "there is no row of hex digits.");
    maze::Lattice lattice(static_cast<int>(textOf(rowLines[0]).size()),
                          static_cast<int>(rowLines.size()));
    for (int y = 0; y < lattice.rows; ++y) {
      std::uint8_t* cell = &lattice.cells[lattice.indexOf({0, y})];
      for (const char digit : textOf(rowLines[y])) *cell++ = maze::allSides - digitValue(digit);
    }
    return {std::move(lattice), std::move(rowLines)};
  }

  HexFile::End readEnd(std::string_view name, const maze::Lattice& lattice) const {
    const std::optional<Point> cell = parsePoint(textOf(line));
    if (!cell) {
      failInFile(fileName, line, say(name, " must be x,y, not ", quote(textOf(line)), '.'));
    }
    const std::string complaint = outOfBounds(name, *cell, lattice.columns, lattice.rows);
    if (!complaint.empty()) failInFile(fileName, line, complaint);
    return {*cell, line};
  }
};

} // namespace

bool HexFile::isOpenOnOneSide(Point cell, Side side) const {
  const Point next = cell + sideSteps[side];
  return isOpen(cell, side) && !isOpen(next, opposite(side)) && contains(next);
}

std::string HexFile::describeDisagreement(Point cell, Side side) const {
  return say("walls disagree: ", cell, " is open to the ", sideNames[side], ", but ",
             cell + sideSteps[side], " is closed to the ", sideNames[opposite(side)], '.');
}

HexFile parseHexFile(std::string_view text, std::string_view fileName) {
  HexParser parser{fileName, linesOf(text, fileName, maxHexBytes)};
  HexFile file = parser.readRows();
  if (parser.line > static_cast<int>(parser.lines.size())) return file;
  file.entry = parser.readEnd("the entry", file.lattice);
  if (!parser.advance()) {
    failInFile(fileName, file.entry->line, "the exit, as x,y, must follow the entry.");
  }
  file.exit = parser.readEnd("the exit", file.lattice);
  if (!parser.advance()) return file;
  file.path = parser.textOf(parser.line);
  file.pathLine = parser.line;
  if (parser.advance()) failInFile(fileName, parser.line, "nothing may follow the path.");
  return file;
}

} // namespace tilewright::amazeing
