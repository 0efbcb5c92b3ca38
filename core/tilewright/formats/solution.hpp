#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

/// The way from start to exit if `options` ask for it, and otherwise no points.
/// Throws `impossible` if they do and there is none.
std::vector<Point> solutionToShow(const Level& level, const FormatOptions& options);

} // namespace tilewright
