#pragma once

#include "tilewright/base/level.hpp"

namespace tilewright {

/// Reads what `writeText` gives, and mazes as people type them; docs/formats.md lists the
/// characters. Where no start or exit is marked, gaps in the outer wall serve. Throws
/// `invalid-input` for an unknown character, a second start or exit, or a row cut short.
Level readText(std::string_view text, std::string_view fileName);

} // namespace tilewright
