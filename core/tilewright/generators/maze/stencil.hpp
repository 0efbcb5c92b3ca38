#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright::maze {

inline constexpr std::size_t maxLogoLetters = 32;

/// `text` as masked cells on floor, five high, with a column between letters. Every floor cell has
/// a way to the edge. Takes digits, A to Z in either case and spaces; anything else is refused as
/// `invalid-option`, and more than `maxLogoLetters` as `limit`.
Grid stencil(std::string_view text);

} // namespace tilewright::maze
