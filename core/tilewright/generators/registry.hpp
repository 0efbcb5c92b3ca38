#pragma once

#include "tilewright/generators/cave/cave.hpp"
#include "tilewright/generators/dungeon/dungeon.hpp"
#include "tilewright/generators/maze/maze.hpp"
#include "tilewright/generators/path/path.hpp"
#include "tilewright/generators/walk/walk.hpp"

namespace tilewright {

template <HasOptions... Options> struct GeneratorList {
  static constexpr std::array<Generator, sizeof...(Options)> all{generatorOf<Options>()...};
};

/// Every generator, in the order that they are shown.
using Registry = GeneratorList<PathOptions, DungeonOptions, WalkOptions, CaveOptions, MazeOptions>;

/// `Registry::all`, compiled once.
std::span<const Generator> generators();

} // namespace tilewright
