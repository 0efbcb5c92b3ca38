#pragma once

#include "tilewright/generators/generator.hpp"

namespace tilewright {

/// A level from the generator called `name`. `options` may name a `preset`, which the rest go over.
/// Throws an Error whose fixes have each been tried. Recording does not change the result.
Level generate(std::string_view name, const Value& options = {}, Recorder* recorder = nullptr);

/// The same from typed options: `generate(MazeOptions{.seed = "fox", .columns = 30})`.
template <HasOptions Options> Level generate(const Options& options, Recorder* recorder = nullptr) {
  return generate(Options::name, writeOptions(options), recorder);
}

/// The level that `recipe` describes, passes included.
Level generate(const Recipe& recipe, Recorder* recorder = nullptr);

/// Each generator's name, help, options and presets.
Value describeGenerators();

} // namespace tilewright
