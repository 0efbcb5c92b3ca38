#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/text/picture.hpp"

namespace tilewright {

/// Whether the lines in the picture are a path on dotted ground, and not a maze's walls.
bool isRoadArt(const Picture& picture);

/// Lines and joints are floor, `~` is masked and all else is ground. Art does not show which way
/// travel runs, so the start is the loose end at the left or the top.
Level readRoadArt(const Picture& picture);

} // namespace tilewright
