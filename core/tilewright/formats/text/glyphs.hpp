#pragma once

// The characters that the text writer uses, all of which the reader knows.

#include <string_view>

namespace tilewright::glyphs {

inline constexpr std::string_view cells = ".#~+,"; ///< By cell value.
inline constexpr char start = 'S';
inline constexpr char exit = 'E';
inline constexpr char solution = '*';
/// From id 1, and then round again. A lock is its key's capital.
inline constexpr std::string_view keys = "abcdfhijklmnpqrtuvyz";
inline constexpr std::string_view locks = "ABCDFHIJKLMNPQRTUVYZ";

} // namespace tilewright::glyphs
