#pragma once

#include "tilewright/base/rng.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/generators/registry.hpp"

namespace tilewright::test {

/// A level from each generator's defaults and from each of its presets.
inline std::vector<Level> sampleLevels(int seed) {
  std::vector<Level> levels;
  for (const Generator& generator : generators()) {
    levels.push_back(generate(generator.name, object({{"seed", seed}})));
    for (const Preset& preset : generator.presets()) {
      levels.push_back(generate(generator.name, object({{"seed", seed}, {"preset", preset.name}})));
    }
  }
  return levels;
}

/// Up to 9 x 9 cells of the first `kinds` kinds.
inline Grid speckledGrid(Rng& rng, int kinds) {
  const int width = rng.between(1, 9);
  const int height = rng.between(1, 9);
  Grid grid = filledGrid(width, height, Floor);
  for (std::uint8_t& cell : grid.cells) cell = static_cast<std::uint8_t>(rng.below(kinds));
  return grid;
}

} // namespace tilewright::test
