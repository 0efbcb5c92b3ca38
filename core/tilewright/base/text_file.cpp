#include "tilewright/base/text_file.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// The lines, or the glyphs, that a file may have besides its cells.
constexpr int headerAllowance = 1024;

} // namespace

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

std::string_view firstContent(std::string_view text) {
  return trimStart(withoutByteOrderMark(text));
}

std::vector<std::string_view> linesOfFile(std::string_view text, std::string_view fileName) {
  constexpr std::size_t maxLines = maxCells + headerAllowance;
  if (text.size() > maxLines && std::max(countOf(text, '\n'), countOf(text, '\r')) > maxLines) {
    failPastLimit(fileName, "text", maxLines, "lines");
  }
  return splitLines(text);
}

std::vector<std::string_view> linesOfPicture(std::string_view text, std::string_view fileName) {
  checkCellsInFile(static_cast<std::int64_t>(leastFilledGlyphs(text)) - headerAllowance, fileName);
  return linesOfFile(text, fileName);
}

void checkCellsInFile(std::int64_t cells, std::string_view fileName) {
  if (cells > maxCells) failPastLimit(fileName, "grid", maxCells, "cells (4096 x 4096)");
}

} // namespace tilewright
