#pragma once

#include "tilewright/generators/generator.hpp"

namespace tilewright {

struct DungeonOptions {
  static constexpr std::string_view name = "dungeon";
  static constexpr std::string_view help = "Rooms joined by corridors, with doors, locks and keys.";

  Seed seed{};
  int width = 60;
  int height = 40;
  int difficulty = 5;
  std::optional<int> maxDepth{};
  std::optional<int> minRoomSize{};
  std::optional<int> maxRoomSize{};
  std::optional<int> rooms{};
  int loops = 0;
  int corridorWidth = 1;
  int locks = 0;

  void declare(OptionVisitor& option);
  static std::vector<Preset> presets();
};

/// One connected region inside a closed border, with exactly the rooms, loops and locks asked for.
/// Every opening of a room is a door one cell wide. Each key lies before its lock and is needed.
/// Throws `impossible` when counting shows that the request cannot fit, and `gave-up` when no
/// layout that was tried had space for the loops. Time is linear in the cells.
Level build(DungeonOptions& options, const BuildContext& context);

} // namespace tilewright
