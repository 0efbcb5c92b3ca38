#include "tilewright/base/recipe.hpp"

#include "tilewright/base/packed_cells.hpp"

namespace tilewright {

void read(const Value& value, Recipe& out, const Place& place) {
  const Value& version = value["version"];
  if (version.isNumber() && version.number() > recipeVersion) {
    place.fail(say("has version ", version.number(), ", but this Tilewright reads up to version ",
                   recipeVersion, ". Upgrade Tilewright to open it."));
  }
  readFields(value, out, place);
  if (out.version != recipeVersion) place.member("version").refuse(version, say(recipeVersion));
  if (out.generator.has_value() != out.source.isAbsent()) {
    place.fail("must have either a generator or a source.");
  }
  if (out.passes.size() > maxRecipePasses) {
    place.fail(say("is past the limit of ", maxRecipePasses, " passes."), ErrorCode::Limit);
  }
}

void setRecipe(Level& level, Recipe recipe) {
  // Members are moved in, as a mask or a source can be large.
  Value out;
  out.set("version", recipe.version);
  if (recipe.generator) out.set("generator", std::move(*recipe.generator));
  out.set("options", std::move(recipe.options));
  out.set("source", std::move(recipe.source));
  out.set("passes", recipe.passes.empty() ? Value(List()) : toValue(recipe.passes));
  out.set("fingerprint", fingerprint(level));
  level.recipe = std::move(out);
}

Recipe currentRecipe(const Level& level) {
  const Value& recorded = level.recipe["fingerprint"];
  if (recorded.isText() && recorded.text() == fingerprint(level)) {
    return fromValue<Recipe>(level.recipe, "recipe");
  }
  Value source = toValue(level);
  source.set("recipe", {});
  source.set("cells", packCells(level.cells));
  return {.source = std::move(source)};
}

Value recipeOf(Level level) {
  setRecipe(level, currentRecipe(level));
  return std::move(level.recipe);
}

Level sourceLevel(const Recipe& recipe) {
  const Place place{"recipe.source"};
  Value source = recipe.source;
  source.set("cells", unpackCells(recipe.source["cells"], place.member("cells")));
  Level level;
  read(source, level, place);
  return level;
}

} // namespace tilewright
