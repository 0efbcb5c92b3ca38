#include "tilewright/formats/amazeing/syntax.hpp"

#include "tilewright/base/text_file.hpp"

#include <charconv>

namespace tilewright::amazeing {

std::vector<std::string_view> linesOf(std::string_view text, std::string_view fileName,
                                      std::size_t mostBytes) {
  if (text.size() > mostBytes) {
    failPastLimit(fileName, "file", mostBytes, "bytes");
  }
  if (text.find('\0') != std::string_view::npos) {
    failInFile(fileName, 0, "this is not UTF-8 text. If it is UTF-16, save it as UTF-8.");
  }
  return splitLines(text);
}

std::optional<int> parseWhole(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  int number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc() || end != last) return {};
  return number;
}

std::optional<Point> parsePoint(std::string_view text) {
  text = trim(text);
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return {};
  const std::optional<int> x = parseWhole(text.substr(0, comma));
  const std::optional<int> y = parseWhole(text.substr(comma + 1));
  if (!x || !y) return {};
  return Point{*x, *y};
}

std::string outOfBounds(std::string_view name, Point cell, int columns, int rows) {
  if (cell.x >= 0 && cell.y >= 0 && cell.x < columns && cell.y < rows) return {};
  return say(name, ' ', cell, " is out of bounds. Cells count from (0,0) to ",
             Point{columns - 1, rows - 1}, '.');
}

} // namespace tilewright::amazeing
