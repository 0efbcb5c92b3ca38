#pragma once

#include "tilewright/generators/generator.hpp"

namespace tilewright {

struct CaveOptions {
  static constexpr std::string_view name = "cave";
  static constexpr std::string_view help = "Caves from random noise, smoothed and then connected.";
  static std::vector<Preset> presets();

  Seed seed{};
  int width = 80;
  int height = 40;
  std::optional<double> fill{};
  int smooth = 4;
  int scale = 1;
  bool connect = true;
  std::optional<int> tunnelWidth{};
  std::optional<int> minSize{};
  bool lakes = false;
  std::optional<Point> start{};
  std::optional<Point> exit{};
  std::optional<Mask> mask{};

  void declare(OptionVisitor& option);
};

/// A cave with a closed border, a start and a different, reachable exit; with `connect`, it is one
/// region. Throws `impossible` for too small a size or a mask that splits the level, and `gave-up`
/// if no floor is left after smoothing. Linear time.
Level build(CaveOptions& options, const BuildContext& context);

} // namespace tilewright
