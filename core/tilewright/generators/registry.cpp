#include "tilewright/generators/registry.hpp"

#if __has_include("tilewright/generators/path/path.hpp")
#include "tilewright/generators/path/path.hpp"
#endif
#if __has_include("tilewright/generators/dungeon/dungeon.hpp")
#include "tilewright/generators/dungeon/dungeon.hpp"
#endif
#if __has_include("tilewright/generators/walk/walk.hpp")
#include "tilewright/generators/walk/walk.hpp"
#endif
#if __has_include("tilewright/generators/cave/cave.hpp")
#include "tilewright/generators/cave/cave.hpp"
#endif
#if __has_include("tilewright/generators/maze/maze.hpp")
#include "tilewright/generators/maze/maze.hpp"
#endif

namespace tilewright {

std::span<const Generator> generators() {
  static const std::vector<Generator> all{
#if __has_include("tilewright/generators/path/path.hpp")
      generatorOf<PathOptions>(),
#endif
#if __has_include("tilewright/generators/dungeon/dungeon.hpp")
      generatorOf<DungeonOptions>(),
#endif
#if __has_include("tilewright/generators/walk/walk.hpp")
      generatorOf<WalkOptions>(),
#endif
#if __has_include("tilewright/generators/cave/cave.hpp")
      generatorOf<CaveOptions>(),
#endif
#if __has_include("tilewright/generators/maze/maze.hpp")
      generatorOf<MazeOptions>(),
#endif
  };
  return all;
}

} // namespace tilewright
