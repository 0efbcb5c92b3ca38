#pragma once

#include "tilewright/base/options.hpp"

namespace tilewright {

inline constexpr std::size_t maxTitleBytes = 1024;
inline constexpr int defaultTileSize = 32;
inline constexpr int minTileSize = 8;
inline constexpr int maxTileSize = 128;

/// Each format takes some of these, and refuses the others.
struct FormatOptions {
  bool solution = false;
  std::optional<std::vector<Point>> way{};
  bool print = false;
  std::string title{};
  std::optional<int> cellSize{}; ///< In pixels.
  bool autotile = false;

  void declare(OptionVisitor& option);
};

} // namespace tilewright
