#include "tilewright/generators/registry.hpp"

#include "tilewright/generators/cave/cave.hpp"
#include "tilewright/generators/dungeon/dungeon.hpp"
#include "tilewright/generators/maze/maze.hpp"
#include "tilewright/generators/path/path.hpp"
#include "tilewright/generators/walk/walk.hpp"

namespace tilewright {

std::span<const Generator> generators() {
  static constexpr std::array all{
      generatorOf<PathOptions>(),    //
      generatorOf<DungeonOptions>(), //
      generatorOf<WalkOptions>(),    //
      generatorOf<CaveOptions>(),    //
      generatorOf<MazeOptions>(),    //
  };
  return all;
}

} // namespace tilewright
