#pragma once

#include "tilewright/generators/generator.hpp"

namespace tilewright {

inline constexpr int maxWalkers = 1'000'000;
inline constexpr int maxWalkSteps = 250'000'000;

struct WalkOptions {
  static constexpr std::string_view name = "walk";
  static constexpr std::string_view help = "Caves worn into rock by walkers that wander at random.";
  static std::vector<Preset> presets();

  Seed seed{};
  int width = 80;
  int height = 40;
  std::optional<int> walkers{};
  std::optional<int> steps{};
  double forwardBias = 0.1;
  std::optional<double> targetFill{};
  int smooth = 2;
  bool connect = true;
  std::optional<bool> border{};
  std::optional<int> tunnelWidth{};
  std::optional<int> minSize{};
  bool lakes = false;
  std::optional<Point> start{};
  std::optional<Point> exit{};
  std::optional<Mask> mask{};

  void declare(OptionVisitor& option);
};

/// A drunkard's walk with a start and a different, reachable exit; with `connect`, it is one
/// region. Throws `impossible` for too small a size or a mask that splits the level, and `gave-up`
/// if no two marked cells are neighbours. Time is linear in the cells and the steps taken.
Level build(WalkOptions& options, const BuildContext& context);

} // namespace tilewright
