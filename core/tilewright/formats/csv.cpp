#include "tilewright/formats/csv.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/text/text_reader.hpp"
#include "tilewright/formats/text_buffer.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {
namespace {

bool isSeparator(char byte) { return byte == ',' || byte == ';'; }
bool isPadding(char byte) {
  return byte == ' ' || byte == '\t' || byte == '"' || byte == '\'' || byte == '[' || byte == ']';
}

/// Whether the field is a digit as numerical tools write it: "1.0" or "1.000e+00".
bool isWholeDecimal(std::string_view field) {
  if (field.front() < '0' || field.front() > '9') return false;
  field.remove_prefix(1);
  if (field.ends_with("e+00") || field.ends_with("E+00")) field.remove_suffix(4);
  return field.empty() || (field.front() == '.' && field.find_first_not_of('0', 1) > field.size());
}

/// Adds a character for each field, up to one past `room`, and returns what is wrong with the line,
/// if anything is.
std::string addFields(std::string_view line, std::size_t room, std::string& picture) {
  const std::size_t full = picture.size() + room;
  if (line.find('[', line.find(']')) < line.size()) return "each row must be on a line of its own.";
  // Spreadsheets save a blank row as its separators.
  if (line.find_first_not_of(",; \t") > line.size()) return {};
  bool isFilled = false;
  for (std::size_t begin = 0, end = 1; begin < line.size() && picture.size() <= full;
       begin = end++) {
    if (isSeparator(line[begin])) {
      if (!std::exchange(isFilled, false)) return "a field is empty.";
    } else if (!isPadding(line[begin])) {
      while (end < line.size() && !isSeparator(line[end]) && !isPadding(line[end])) ++end;
      const std::string_view field(&line[begin], end - begin);
      if (field.size() > 1 && !isWholeDecimal(field)) {
        return say("a field must be one character, such as 0 or 1, not ", quote(field), '.');
      }
      picture += field.front();
      isFilled = true;
    }
  }
  return {};
}

} // namespace

std::string writeCsv(const Level& level, const FormatOptions& /*options*/) {
  TextBuffer out;
  out.addRows(level.cells, level.width, "\n");
  out << '\n';
  return out.take();
}

bool looksLikeCsv(std::string_view text) {
  const std::string_view opening = firstContent(text).substr(0, 64);
  if (opening.starts_with('[')) return true;
  // A comma is also the text format's ground, but that format has no digits.
  const std::string_view line = firstLine(opening);
  return line.find_first_of(",;\t") != std::string_view::npos &&
         line.find_first_of("0123456789") != std::string_view::npos;
}

Level readCsv(std::string_view text, std::string_view fileName) {
  checkCellsInFile(static_cast<std::int64_t>(std::max(countOf(text, ','), countOf(text, ';'))),
                   fileName);
  std::string picture;
  int lineNumber = 0;
  for (const std::string_view line : linesOfFile(text, fileName)) {
    const std::string fault = addFields(line, maxCells - (picture.size() - lineNumber), picture);
    if (!fault.empty()) failInFile(fileName, lineNumber + 1, fault);
    checkCellsInFile(std::ssize(picture) - lineNumber++, fileName);
    picture += '\n';
  }
  return readText(picture, fileName);
}

} // namespace tilewright
