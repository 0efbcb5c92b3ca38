#pragma once

// A maze measured the slow way, from the level's cells alone.

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/generators/maze/maze.hpp"

namespace tilewright::test {

struct MazeSurvey {
  int cells = 0;
  int passages = 0;
  int gapsInBorder = 0;
  int deadEnds = 0;
  int avoidableDeadEnds = 0; ///< With a closed wall that has an open cell behind it.
  int junctions = 0;
  int openBlocks = 0;
  int openPosts = 0;

  int loops() const { return passages - cells + 1; }
};

MazeSurvey surveyMaze(const Grid& grid);

/// The first promise of every maze that this one breaks; empty if it keeps them all.
std::string brokenPromise(const Level& level);

/// The error that these options give. The test fails if there is none.
Error refusalOf(const MazeOptions& options);

inline constexpr std::array everyMazeAlgorithm{
    MazeAlgorithm::Dfs,    MazeAlgorithm::Prim,        MazeAlgorithm::Kruskal,
    MazeAlgorithm::Wilson, MazeAlgorithm::GrowingTree, MazeAlgorithm::HuntAndKill};

} // namespace tilewright::test
