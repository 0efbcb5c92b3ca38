#pragma once

// A stroke is a list of neighbouring cells in drawing order, at any offset. It may be drawn from
// either end: the tile's ENTRY is the end on the left.

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

/// The longest stroke that makes a tile. Its file then stays under `maxTileBytes`.
inline constexpr std::size_t maxStrokeCells = 6000;
/// Past these, a stroke is refused with `limit` and gets no repair.
inline constexpr std::size_t maxStrokePoints = 100'000;
inline constexpr int maxStrokeOffset = 1'000'000'000;

enum class StrokeRule { Length, Gap, Size, Overlap, Entry, Exit };

inline constexpr std::array<std::string_view, 6> strokeRuleNames{"length",  "gap",   "size",
                                                                 "overlap", "entry", "exit"};
constexpr std::span<const std::string_view> namesOf(StrokeRule /*tag*/) { return strokeRuleNames; }

struct StrokeFault {
  StrokeRule rule = StrokeRule::Length;
  std::string message{};
  Point at{};                  ///< Where the rule is broken.
  std::vector<Point> repair{}; ///< A stroke at the same offset that makes a tile.

  static void fields(auto& self, auto& field) {
    field("rule", self.rule);
    field("message", self.message);
    field("at", self.at);
    field("repair", self.repair);
  }
};

/// The first rule that a stroke breaks; nothing if it makes a tile.
std::optional<StrokeFault> checkStroke(const std::vector<Point>& points);

/// The tile whose box is the stroke's own, with its types and art inferred. A stroke that breaks a
/// rule is refused with one fix, whose `points` are the repair.
Tile tileFromStroke(const std::vector<Point>& points, std::string_view title = "untitled");

/// `tile` with a new line, given in the tile's own cells. All else is kept: the box grows up or
/// down to hold its decorations, and only those beside or under the new line go.
Tile redrawTile(Tile tile, const std::vector<Point>& points);

} // namespace tilewright
