#pragma once

// The Moving AI benchmark's maps: `type octile`, `height H`, `width W`, `map`, then the rows.

#include "tilewright/base/level.hpp"

namespace tilewright {

bool looksLikeMovingAi(std::string_view text);

/// `.`, `G` and `S` are floor; `@`, `O`, `T` and `W` are wall. There is no start or exit.
Level readMovingAi(std::string_view text, std::string_view fileName);

} // namespace tilewright
