#include "tilewright/generators/generate.hpp"

#include "tilewright/generators/registry.hpp"
#include "tilewright/passes/apply.hpp"

namespace tilewright {
namespace {

Level buildWithPreset(const Generator& generator, const Value& options,
                      const BuildContext& context) {
  if (options["preset"].isAbsent()) return generator.build(options, context);
  return generator.build(withPreset(generator.presets(), options), context);
}

bool works(const Generator& generator, const Value& options) {
  try {
    buildWithPreset(generator, options, {.wantsFixes = false});
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// The caller may never have seen the option at fault.
void blamePreset(const Generator& generator, const Value& options, Error& error) {
  for (const Preset& preset : generator.presets()) {
    if (options["preset"] != preset.name || !options[error.option].isAbsent()) continue;
    if (preset.options[error.option].isAbsent()) return;
    error.message += say(" The preset ", preset.name, " sets ", error.option, '.');
    error.fixes.push_back(leavingOut("preset"));
  }
}

Level startOf(const Recipe& recipe, Recorder* recorder) {
  if (recipe.generator) return generate(*recipe.generator, recipe.options, recorder);
  Level level = sourceLevel(recipe);
  setRecipe(level, {.source = recipe.source});
  if (recorder != nullptr) recorder->begin(level);
  return level;
}

} // namespace

Level generate(std::string_view name, const Value& options, Recorder* recorder) {
  const Generator generator = findNamed(generators(), name, "generator");
  try {
    return buildWithPreset(generator, options, {.recorder = recorder});
  } catch (Error& error) {
    blamePreset(generator, options, error);
    std::erase_if(error.fixes,
                  [&](const Fix& fix) { return !works(generator, overlay(options, fix.options)); });
    throw;
  }
}

Level generate(const Recipe& recipe, Recorder* recorder) {
  Level level = startOf(recipe, recorder);
  for (const RecipePass& step : recipe.passes) {
    level = apply(std::move(level), step.pass, step.options, recorder);
  }
  return level;
}

Value describeGenerators() {
  List described;
  for (const Generator& generator : generators()) {
    described.push_back(object({{"name", generator.name},
                                {"help", generator.help},
                                {"options", generator.describeOptions()},
                                {"presets", toValue(generator.presets())}}));
  }
  return described;
}

} // namespace tilewright
