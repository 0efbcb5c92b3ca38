#pragma once

// The passes that join or remove whole regions. Each takes time linear in the cells.

#include "tilewright/base/options.hpp"
#include "tilewright/passes/draft.hpp"

namespace tilewright {

struct ConnectOptions {
  static constexpr std::string_view name = "connect";
  static constexpr std::string_view help = "Joins every region with short, winding tunnels.";
  int tunnelWidth = 1;
  Seed seed{};
  void declare(OptionVisitor& option);
};

struct KeepLargestOptions {
  static constexpr std::string_view name = "keepLargest";
  static constexpr std::string_view help =
      "Fills every region but the largest and those with the start, the exit, a marker or a route.";
  void declare(OptionVisitor& /*option*/) {}
};

struct RemoveSpecksOptions {
  static constexpr std::string_view name = "removeSpecks";
  static constexpr std::string_view help = "Fills tiny pockets and clears tiny islands of wall.";
  int minSize = 5;
  void declare(OptionVisitor& option);
};

namespace passes {

/// Throws `impossible` if masked cells or a closed border leave no way between two regions.
void run(ConnectOptions& options, Draft& draft);
void run(KeepLargestOptions& options, Draft& draft);
void run(RemoveSpecksOptions& options, Draft& draft);

} // namespace passes
} // namespace tilewright
