#include "tilewright/formats/csv.hpp"

#include "tilewright/formats/lines.hpp"
#include "tilewright/formats/text/text_reader.hpp"
#include "tilewright/formats/text_buffer.hpp"

namespace tilewright {
namespace {

bool isSeparator(char byte) { return byte == ',' || byte == ';'; }
bool isPadding(char byte) {
  return byte == ' ' || byte == '\t' || byte == '"' || byte == '\'' || byte == '[' || byte == ']';
}

void addFields(std::string_view line, std::string& picture, std::string_view fileName,
               int lineNumber) {
  if (line.find('[', line.find(']')) != std::string_view::npos) {
    throw errorInFile(fileName, lineNumber, "each row must be on a line of its own.");
  }
  bool isFilled = false;
  bool followsGlyph = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char byte = line[i];
    if (isSeparator(byte)) {
      if (!isFilled) throw errorInFile(fileName, lineNumber, "a field is empty.");
      isFilled = followsGlyph = false;
    } else if (isPadding(byte)) {
      followsGlyph = false;
    } else if (followsGlyph) {
      throw errorInFile(fileName, lineNumber,
                        say("a field must be one character, such as 0 or 1, but one starts ",
                            quote(line.substr(i - 1, 2)), '.'));
    } else {
      picture += byte;
      isFilled = followsGlyph = true;
    }
  }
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
  const std::string_view line = opening.substr(0, opening.find_first_of("\r\n"));
  return line.find_first_of(",;\t") != std::string_view::npos &&
         line.find_first_of("0123456789") != std::string_view::npos;
}

Level readCsv(std::string_view text, std::string_view fileName) {
  std::string picture;
  int lineNumber = 0;
  for (const std::string_view line : linesOfFile(text, fileName)) {
    addFields(line, picture, fileName, ++lineNumber);
    picture += '\n';
  }
  return readText(picture, fileName);
}

} // namespace tilewright
