#pragma once

// What the readers share.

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

/// Whether `byte` occurs more than `limit` times. It stops as soon as it knows.
bool occursMoreThan(std::string_view text, char byte, int limit);

/// The text after any byte-order mark and blank space.
std::string_view firstContent(std::string_view text);

/// `splitLines`, after refusing more lines than any level has.
std::vector<std::string_view> linesOfFile(std::string_view text, std::string_view fileName);

/// `checkCellCount`, naming the file.
void checkSizeInFile(std::int64_t width, std::int64_t height, std::string_view fileName);

} // namespace tilewright
