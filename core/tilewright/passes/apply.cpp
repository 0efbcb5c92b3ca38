#include "tilewright/passes/apply.hpp"

#include "tilewright/base/recipe.hpp"
#include "tilewright/passes/locks.hpp"

namespace tilewright {
namespace {

struct Pass {
  std::string_view name;
  std::string_view help;
  Value (*describeOptions)();
  /// Returns the resolved options, for the recipe.
  Value (*run)(const Value& options, passes::Draft& draft);
};

/// A pass is a struct of options with `name`, `help` and `declare`, and a `passes::run` overload.
template <HasOptions Options> constexpr Pass passOf() {
  return {Options::name, Options::help, [] { return describeOptions(Options{}); },
          [](const Value& given, passes::Draft& draft) {
            auto options = readOptions<Options>(given);
            passes::run(options, draft);
            return writeOptions(options);
          }};
}

constexpr std::array allPasses{passOf<SmoothOptions>(),      passOf<ErodeOptions>(),
                               passOf<ExpandOptions>(),      passOf<ConnectOptions>(),
                               passOf<KeepLargestOptions>(), passOf<RemoveSpecksOptions>()};

} // namespace

Level apply(Level level, std::string_view name, const Value& options, Recorder* recorder) {
  const Pass pass = findNamed<Pass>(allPasses, name, "pass");
  checkLevel(level);
  if (level.height > maxRows) {
    throw Error(ErrorCode::Limit, say("A grid of ", level.height, " rows is past the limit of ",
                                      maxRows, " for a pass."));
  }
  Recipe recipe = currentRecipe(level);
  if (recipe.passes.size() >= maxRecipePasses) {
    throw Error(ErrorCode::Limit, say("This level's recipe is at the limit of ", maxRecipePasses,
                                      " passes. Remove its recipe to start a new one."));
  }
  passes::Draft draft(level, recorder);
  recipe.passes.push_back({std::string(pass.name), pass.run(options, draft)});
  passes::checkLocksHold(draft, pass.name);
  draft.commit(recipe.generator.has_value());
  setRecipe(level, std::move(recipe));
  return level;
}

Value describePasses() {
  List described;
  for (const Pass& pass : allPasses) {
    described.push_back(
        object({{"name", pass.name}, {"help", pass.help}, {"options", pass.describeOptions()}}));
  }
  return described;
}

} // namespace tilewright
