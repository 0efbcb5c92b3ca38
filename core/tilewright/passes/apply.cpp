#include "tilewright/passes/apply.hpp"

#include "tilewright/base/recipe.hpp"

namespace tilewright {
namespace {

std::span<const Pass> passes() { return {}; }

} // namespace

Level apply(Level level, std::string_view name, const Value& options, Recorder* recorder) {
  const Pass pass = findNamed(passes(), name, "pass");
  checkLevel(level);
  Recipe recipe = currentRecipe(level);
  recipe.passes.push_back({std::string(pass.name), pass.run(level, options, recorder)});
  setRecipe(level, std::move(recipe));
  return level;
}

Value describePasses() {
  List described;
  for (const Pass& pass : passes()) {
    described.push_back(
        object({{"name", pass.name}, {"help", pass.help}, {"options", pass.describeOptions()}}));
  }
  return described;
}

} // namespace tilewright
