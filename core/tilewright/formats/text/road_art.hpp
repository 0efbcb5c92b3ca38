#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/text/picture.hpp"

namespace tilewright {

/// The drawn grid if the text is the path command's report, and otherwise the text.
std::string_view artInReport(std::string_view text);

/// Whether the lines in the picture are a path on dotted ground, and not a maze's walls.
bool isRoadArt(const Picture& picture);

/// Lines and joints are floor, `~` is masked and all else is ground. A lone road becomes a route,
/// from its left or top end unless `text`, which held the picture, is a report that says otherwise.
Level readRoadArt(const Picture& picture, std::string_view text);

/// If the picture, read as `level`, is one road with its solution in stars, makes that a route, so
/// that solving it again does not turn at a crossing.
void addSolvedRoad(Picture picture, Level& level);

} // namespace tilewright
