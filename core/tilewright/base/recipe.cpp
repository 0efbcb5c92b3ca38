#include "tilewright/base/recipe.hpp"

#include "tilewright/base/packed_cells.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// What `toValue` gives, but with packed cells and no recipe. It is quick for a bare grid.
Value sourceOf(const Level& level) {
  Value source;
  ValueBuilder builder;
  const auto build = [&](std::string_view name, const auto& member) {
    write(builder, member);
    source.set(name, builder.take());
  };
  const auto field = [&]<class T>(std::string_view name, const T& member, MayOmit /*tag*/ = {}) {
    if constexpr (std::is_same_v<T, Bytes>) {
      source.set(name, packCells(member));
    } else if constexpr (std::is_same_v<T, Value>) {
      if (&member != &level.recipe) source.set(name, member);
    } else if constexpr (requires { member.has_value(); }) {
      if (member) build(name, *member);
    } else if constexpr (requires { member.empty(); }) {
      member.empty() ? source.set(name, List()) : build(name, member);
    } else {
      source.set(name, member);
    }
  };
  Level::fields(level, field);
  return source;
}

/// A misspelt member would otherwise give another level without a word.
void refuseOtherMembers(const Value& value, std::span<const std::string_view> names,
                        const Place& place) {
  for (const Member& member : value.members()) {
    if (member.value.isAbsent() || std::ranges::find(names, member.key) != names.end()) continue;
    place.fail(say("has a member ", quote(member.key), ", which is not ", listAlternatives(names),
                   ". Options go inside \"options\"."));
  }
}

template <HasFields Struct> void readExactly(const Value& value, Struct& out, const Place& place) {
  readFields(value, out, place);
  std::vector<std::string_view> names;
  const auto list = [&names](std::string_view name, auto&&... /*rest*/) { names.push_back(name); };
  Struct::fields(out, list);
  refuseOtherMembers(value, names, place);
}

} // namespace

void read(const Value& value, RecipePass& out, const Place& place) {
  readExactly(value, out, place);
}

void read(const Value& value, Recipe& out, const Place& place) {
  if (!value["cells"].isAbsent()) place.fail("is a level. Give its recipe instead.");
  const Value& version = value["version"];
  if (version.isNumber() && version.number() > recipeVersion) {
    place.fail(say("has version ", version.number(), ", but this Tilewright reads up to version ",
                   recipeVersion, ". Upgrade Tilewright to open it."));
  }
  readExactly(value, out, place);
  if (out.version != recipeVersion) place.member("version").refuse(version, say(recipeVersion));
  if (out.generator.has_value() != out.source.isAbsent()) {
    place.fail("must have either a generator or a source.");
  }
  if (out.passes.size() > maxRecipePasses) {
    place.failPastLimit(maxRecipePasses, "passes");
  }
}

void setRecipe(Level& level, Recipe recipe) {
  // Members are moved in, as a mask or a source can be large.
  Value out;
  out.set("version", recipe.version);
  if (recipe.generator) out.set("generator", std::move(*recipe.generator));
  out.set("options", std::move(recipe.options));
  out.set("source", std::move(recipe.source));
  List passes(recipe.passes.size());
  for (std::size_t i = 0; i < passes.size(); ++i) {
    passes[i].set("pass", std::move(recipe.passes[i].pass));
    passes[i].set("options", std::move(recipe.passes[i].options));
  }
  out.set("passes", std::move(passes));
  out.set("fingerprint", fingerprint(level));
  level.recipe = std::move(out);
}

Recipe currentRecipe(const Level& level) {
  const Value& recorded = level.recipe["fingerprint"];
  if (recorded.isText() && recorded.text() == fingerprint(level)) {
    return fromValue<Recipe>(level.recipe, "recipe");
  }
  return {.source = sourceOf(level)};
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
