#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

/// A line a row in the characters of glyphs.hpp, or a path level's art while that still fits it.
std::string writeText(const Level& level, const FormatOptions& options);

} // namespace tilewright
