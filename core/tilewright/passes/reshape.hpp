#pragma once

// The passes that move walls by a rule of neighbours. Doors keep the cells round them as they are.
// Each takes time linear in the cells and in `times`.

#include "tilewright/base/options.hpp"
#include "tilewright/passes/draft.hpp"

namespace tilewright {

inline constexpr int maxPassTimes = 100;

struct SmoothOptions {
  static constexpr std::string_view name = "smooth";
  static constexpr std::string_view help =
      "Rounds walls: a cell becomes floor if most of the nine round it are, and wall if not.";
  int times = 1;
  std::optional<bool> keepConnected{};
  void declare(OptionVisitor& option);
};

struct ErodeOptions {
  static constexpr std::string_view name = "erode";
  static constexpr std::string_view help = "Shrinks the floor: cells beside a wall become wall.";
  int times = 1;
  bool diagonals = false;
  std::optional<bool> keepConnected{};
  void declare(OptionVisitor& option);
};

struct ExpandOptions {
  static constexpr std::string_view name = "expand";
  static constexpr std::string_view help = "Grows the floor: walls beside it become floor.";
  int times = 1;
  bool diagonals = false;
  void declare(OptionVisitor& option);
};

namespace passes {

void run(SmoothOptions& options, Draft& draft);
void run(ErodeOptions& options, Draft& draft);
void run(ExpandOptions& options, Draft& draft);

} // namespace passes
} // namespace tilewright
