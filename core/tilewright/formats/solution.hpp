#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

/// The options' `way`, or else the level's own if they ask for it, or else no points.
/// Throws `impossible` if they ask and there is none.
std::vector<Point> solutionToShow(const Level& level, const FormatOptions& options);

} // namespace tilewright
