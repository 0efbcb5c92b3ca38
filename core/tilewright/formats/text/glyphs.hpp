#pragma once

// The characters that the text writer uses, all of which the reader knows.

#include <string_view>

namespace tilewright::glyphs {

inline constexpr std::string_view cells = ".#~+,"; ///< By cell value.
inline constexpr char start = 'S';
inline constexpr char exit = 'E';
inline constexpr char solution = '*';
/// By id. A lock is its key's capital. Letters that people use for a start, exit or wall are out.
inline constexpr std::string_view keys = "abcdfhijklmnpqrtuvyz";
inline constexpr std::string_view locks = "ABCDFHIJKLMNPQRTUVYZ";

} // namespace tilewright::glyphs
