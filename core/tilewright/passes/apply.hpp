#pragma once

#include "tilewright/passes/reshape.hpp"
#include "tilewright/passes/tidy.hpp"

namespace tilewright {

/// `level` after the pass called `name`, with a recipe that replays it. A recorder must have begun.
///
/// Masked cells never change, a closed border stays closed, and the start, the exit, markers and
/// routes stay on floor. Stats are measured again, rooms shrink to their floor, and the room graph
/// and art go if any cell changes. Throws `impossible` rather than open a way round a lock, and
/// `limit` if the recipe already has `maxRecipePasses` or the grid is over `maxRows` high.
Level apply(Level level, std::string_view name, const Value& options = {},
            Recorder* recorder = nullptr);

/// The same from typed options: `apply(level, SmoothOptions{.times = 2})`.
template <HasOptions Options>
Level apply(Level level, const Options& options, Recorder* recorder = nullptr) {
  return tilewright::apply(std::move(level), Options::name, writeOptions(options), recorder);
}

/// Each pass's name, help and options.
Value describePasses();

} // namespace tilewright
