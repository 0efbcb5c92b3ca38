#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

/// The cells' values, a line a row. Nothing else of the level is kept.
std::string writeCsv(const Level& level, const FormatOptions& options);

bool looksLikeCsv(std::string_view text);

/// Fields are parted by commas, semicolons or blanks, and each is a character of a text maze.
/// Quotes and brackets mean nothing, so a list of lists from a program is read too.
Level readCsv(std::string_view text, std::string_view fileName);

} // namespace tilewright
