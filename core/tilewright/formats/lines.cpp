#include "tilewright/formats/lines.hpp"

#include "tilewright/base/error.hpp"

#include <algorithm>

namespace tilewright {

std::string_view firstContent(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return trim(text);
}

std::vector<std::string_view> linesOfFile(std::string_view text, std::string_view fileName) {
  constexpr int maxLines = maxCells + 1024;
  if (text.size() > maxLines &&
      std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > maxLines) {
    throw errorInFile(fileName, 0, say("the text is past the limit of ", maxLines, " lines."),
                      ErrorCode::Limit);
  }
  return splitLines(text);
}

void checkSizeInFile(std::int64_t width, std::int64_t height, std::string_view fileName) {
  try {
    checkCellCount(width, height);
  } catch (const Error& error) {
    throw errorInFile(fileName, 0, error.message, error.code);
  }
}

} // namespace tilewright
