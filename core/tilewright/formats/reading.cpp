#include "tilewright/formats/reading.hpp"

namespace tilewright {

void failInFile(std::string_view fileName, int line, std::string_view cause, ErrorCode code) {
  throw errorInFile(fileName, line, cause, code);
}

void failPastLimit(std::string_view fileName, const char* what, std::size_t most,
                   const char* units) {
  failInFile(fileName, 0, say("the ", what, " is past the limit of ", most, ' ', units, '.'),
             ErrorCode::Limit);
}

void checkReadable(std::string_view text, std::string_view fileName) {
  if (text.size() <= maxReadBytes) return;
  failPastLimit(fileName, "text", maxReadBytes >> 20U, "MiB");
}

bool occursMoreThan(std::string_view text, char byte, int limit) {
  constexpr std::size_t blockSize = 1U << 16U;
  if (std::ssize(text) <= limit) return false;
  int count = 0;
  for (std::size_t at = 0; at < text.size() && count <= limit; at += blockSize) {
    for (const char each : text.substr(at, blockSize)) count += each == byte ? 1 : 0;
  }
  return count > limit;
}

std::string_view firstContent(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return trim(text);
}

std::vector<std::string_view> linesOfFile(std::string_view text, std::string_view fileName) {
  constexpr int maxLines = maxCells + 1024;
  if (occursMoreThan(text, '\n', maxLines) || occursMoreThan(text, '\r', maxLines)) {
    failPastLimit(fileName, "text", maxLines, "lines");
  }
  return splitLines(text);
}

void checkSizeInFile(std::int64_t width, std::int64_t height, std::string_view fileName) {
  try {
    checkCellCount(width, height);
  } catch (const Error& error) {
    failInFile(fileName, 0, error.message, error.code);
  }
}

} // namespace tilewright
