#pragma once

#include "tilewright/generators/generator.hpp"

namespace tilewright {

enum class MazeAlgorithm { Dfs, Prim, Kruskal, Wilson, GrowingTree, HuntAndKill };

inline constexpr std::array<std::string_view, 6> mazeAlgorithmNames{
    "dfs", "prim", "kruskal", "wilson", "growingTree", "huntAndKill"};
constexpr std::span<const std::string_view> namesOf(MazeAlgorithm /*tag*/) {
  return mazeAlgorithmNames;
}

/// Maze cell (x, y) is level cell (2x+1, 2y+1). Points are in level coordinates, so both are odd.
struct MazeOptions {
  static constexpr std::string_view name = "maze";
  static constexpr std::string_view help = "A maze of thin walls, perfect or with loops.";
  static std::vector<Preset> presets();

  Seed seed{};
  int columns = 24;
  int rows = 16;
  MazeAlgorithm algorithm = MazeAlgorithm::Dfs;
  double braid = 0;
  int minLoops = 0;
  bool openings = false;
  std::optional<Point> start{};
  std::optional<Point> exit{};
  std::optional<Mask> mask{};
  std::string logo{};
  std::optional<Point> logoAt{};

  void declare(OptionVisitor& option);
};

/// Joins every maze cell that mask and logo leave open: by exactly one way unless `braid` or
/// `minLoops` add more, and never with a 3x3 block of cells wholly open. Stats add `deadEnds`,
/// `junctions` and `loops`. Throws `impossible` for fewer than two cells, a mask that splits the
/// maze or a logo that does not fit. Time and memory grow with the cells; Wilson's time also grows
/// with the square of the longer side.
Level build(MazeOptions& options, const BuildContext& context);

} // namespace tilewright
