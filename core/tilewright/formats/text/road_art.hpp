#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/text/picture.hpp"

namespace tilewright {

/// The drawn grid if the text is the path command's report, and otherwise the text.
std::string_view artInReport(std::string_view text);

/// Whether the lines in the picture are a path on dotted ground, and not a maze's walls.
bool isRoadArt(const Picture& picture);

/// Lines and joints are floor, `~` is masked and all else is ground. Art does not show which way
/// travel runs, so the start is the loose end at the left or the top. A lone road becomes a route.
Level readRoadArt(const Picture& picture);

} // namespace tilewright
