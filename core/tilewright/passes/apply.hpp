#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/base/options.hpp"
#include "tilewright/base/trace.hpp"

namespace tilewright {

/// A line of the registry of passes.
struct Pass {
  std::string_view name;
  std::string_view help;
  Value (*describeOptions)();
  /// Changes `level`, and returns the resolved options for its recipe.
  Value (*run)(Level& level, const Value& options, Recorder* recorder);
};

/// `level` after the pass called `name`, with a recipe that replays it. A recorder must have begun.
Level apply(Level level, std::string_view name, const Value& options = {},
            Recorder* recorder = nullptr);

/// Each pass's name, help and options.
Value describePasses();

} // namespace tilewright
