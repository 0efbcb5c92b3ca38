#pragma once

// What the readers of text files share.

#include "tilewright/base/error.hpp"
#include "tilewright/base/grid.hpp"

namespace tilewright {

/// The longest text that `parse` takes.
inline constexpr std::size_t maxReadBytes = std::size_t{128} << 20U;

/// Throws `errorInFile`.
[[noreturn]] void failInFile(std::string_view fileName, int line, std::string_view cause,
                             ErrorCode code = ErrorCode::InvalidInput);

/// Throws `limit`: "the <what> is past the limit of <most> <units>."
[[noreturn]] void failPastLimit(std::string_view fileName, const char* what, std::size_t most,
                                const char* units);

/// Throws `limit` past `maxReadBytes`.
void checkReadable(std::string_view text, std::string_view fileName);

/// The text after any byte-order mark and blank space.
std::string_view firstContent(std::string_view text);

/// `splitLines`, after refusing more lines than any level has.
std::vector<std::string_view> linesOfFile(std::string_view text, std::string_view fileName);

/// The same for a text with a glyph a cell. Far too many of those are refused at once.
std::vector<std::string_view> linesOfPicture(std::string_view text, std::string_view fileName);

/// Throws `limit` for more than `maxCells`. It names no size, as the file may not all be read yet.
void checkCellsInFile(std::int64_t cells, std::string_view fileName);

} // namespace tilewright
