#pragma once

// What the readers of line-based formats share.

#include "tilewright/base/grid.hpp"

namespace tilewright {

/// The text after any byte-order mark and blank space.
std::string_view firstContent(std::string_view text);

/// `splitLines`, after refusing more lines than any level has.
std::vector<std::string_view> linesOfFile(std::string_view text, std::string_view fileName);

/// `checkCellCount`, naming the file.
void checkSizeInFile(std::int64_t width, std::int64_t height, std::string_view fileName);

} // namespace tilewright
