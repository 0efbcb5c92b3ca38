#pragma once

// The steps of parseTile, and what they share.

#include "tilewright/tiles/rules.hpp"

namespace tilewright {

/// A tile's file, cut into lines that are numbered from 1.
struct TileText {
  std::string_view file;
  std::vector<std::string_view> lines;
  int opening = 0; ///< The line of each `---`.
  int closing = 0;

  std::string_view line(int number) const { return lines[static_cast<std::size_t>(number - 1)]; }
  int lastLine() const { return static_cast<int>(lines.size()); }

  [[noreturn]] void fail(int number, std::string_view cause,
                         ErrorCode code = ErrorCode::InvalidInput) const {
    throw errorInFile(file, number, cause, code);
  }
};

/// The name without its folders or ending.
std::string titleFromFileName(std::string_view file);

/// Adds a line to text that is kept for saving. Blank lines at its start are dropped.
void keepLine(std::optional<std::string>& kept, std::string_view line);

/// Drops the blank lines at its end.
void finishKept(std::optional<std::string>& kept);

/// A tile of sound shape, with neither art nor notes.
Tile readFrontMatter(const TileText& text);

/// Throws for the first common typing slip in front matter that could not be read.
void refuseSlips(const TileText& text);

/// Adds the art, if there is any, and the notes.
void readBody(const TileText& text, Tile& tile);

} // namespace tilewright
