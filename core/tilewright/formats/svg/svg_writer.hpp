#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

/// A picture in the level's `drawingStyle`, with no script, font or image to fetch.
std::string writeSvg(const Level& level, const FormatOptions& options);

} // namespace tilewright
