#pragma once

#include "tilewright/agents/crawler/game.hpp"
#include "tilewright/agents/flock.hpp"

namespace tilewright {

inline std::vector<Query> agentQueries() {
  return {{"newFlock", "A seeded flock of boids.", describeOptions(NewFlockOptions{})},
          {"stepFlock", "Moves a flock of boids on by one tick.", describeOptions(FlockOptions{})},
          {"stepEnemies", "Moves enemies on by one tick.", describeOptions(EnemyOptions{})},
          {"newGame", "Starts a run of the crawler.", describeOptions(GameOptions{})}};
}

} // namespace tilewright
