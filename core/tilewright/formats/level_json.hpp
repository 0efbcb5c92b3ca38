#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

inline constexpr int levelJsonVersion = 1;
/// Each value of a JSON text is held in memory at many times its size there.
inline constexpr int maxJsonValues = 1 << 23;

/// The whole level after `format` and `version`, with `cells` as a string of digits a row.
std::string writeLevelJson(const Level& level, const FormatOptions& options);

bool looksLikeJson(std::string_view text);

/// Takes what `writeLevelJson` or JavaScript's `JSON.stringify` makes of a level, or a recipe,
/// which is then generated.
Level readLevelJson(std::string_view text, std::string_view fileName);

} // namespace tilewright
