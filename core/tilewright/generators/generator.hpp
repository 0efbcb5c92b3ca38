#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/base/options.hpp"
#include "tilewright/base/recipe.hpp"
#include "tilewright/base/trace.hpp"
#include "tilewright/generators/fixes.hpp"

namespace tilewright {

/// Named options that give a recognisable kind of level.
struct Preset {
  std::string_view name; ///< In kebab case.
  std::string_view help;
  Value options;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("help", self.help);
    field("options", self.options);
  }
};

/// `options` with the preset that they name, if any, laid under them.
Value withPreset(const std::vector<Preset>& presets, const Value& options);

struct BuildContext {
  /// Test it with `isRecording`. A generator calls `begin`, and its steps must end on its result.
  Recorder* recorder = nullptr;
  /// False while a fix is being tried, when a refusal need not look for fixes of its own.
  bool wantsFixes = true;
};

/// A line of the registry. Make one with `generatorOf`.
struct Generator {
  std::string_view name;
  std::string_view help;
  Value (*describeOptions)();
  std::vector<Preset> (*presets)();
  Level (*build)(const Value& options, const BuildContext& context);
};

/// A generator is a struct of options with `name`, `help`, `presets()` and `declare`, and a
/// `Level build(Options&, const BuildContext&)` overload. That gets checked options and fills in
/// those whose default it works out, so that the recipe holds them. The fixes in an Error that it
/// throws are candidates: `generate` keeps those that work.
template <HasOptions Options> constexpr Generator generatorOf() {
  return {Options::name, Options::help, [] { return describeOptions(Options{}); }, Options::presets,
          [](const Value& given, const BuildContext& context) {
            auto options = readOptions<Options>(given);
            Level level = build(options, context);
            setRecipe(level,
                      {.generator = std::string(Options::name), .options = writeOptions(options)});
            return level;
          }};
}

} // namespace tilewright
