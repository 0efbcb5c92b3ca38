#pragma once

#include "tilewright/base/level.hpp"

namespace tilewright {

enum class DrawingStyle {
  Road,  ///< Each route as a line on grass.
  Maze,  ///< Thin walls.
  Rooms, ///< The floor's square outline.
  Cave,  ///< The floor's rounded outline.
};

inline constexpr std::array<std::string_view, 4> drawingStyleNames{"road", "maze", "rooms", "cave"};
constexpr std::span<const std::string_view> namesOf(DrawingStyle /*tag*/) {
  return drawingStyleNames;
}

/// The style that shows the level's cells as they are now, whatever made it. Linear time.
DrawingStyle drawingStyle(const Level& level);

/// Whether the level has routes, no walls, and exactly the routes' cells to walk on.
bool isAllRoad(const Level& level);

} // namespace tilewright
