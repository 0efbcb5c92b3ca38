#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/base/read.hpp"

namespace tilewright {

inline constexpr int recipeVersion = 1;
inline constexpr std::size_t maxRecipePasses = 1000;

struct RecipePass {
  std::string pass{};
  Value options{};

  static void fields(auto& self, auto& field) {
    field("pass", self.pass);
    field("options", self.options);
  }
};

/// All that decides a level, in types that JSON keeps. It starts from a generator with its resolved
/// options or, for a grid that no generator made, from that grid whole.
struct Recipe {
  int version = recipeVersion;
  std::optional<std::string> generator{};
  Value options{};
  Value source{}; ///< A level with packed cells.
  std::vector<RecipePass> passes{};
  /// Of the level that this made. It tells a pass whether the caller has edited the level since.
  std::string fingerprint{};

  static void fields(auto& self, auto& field) {
    field("version", self.version);
    field("generator", self.generator);
    field("options", self.options);
    field("source", self.source);
    field("passes", self.passes, mayOmit);
    field("fingerprint", self.fingerprint, mayOmit);
  }
};

/// These refuse an unknown member, another version, and a recipe with both or neither of
/// `generator` and `source`.
void read(const Value& value, RecipePass& out, const Place& place);
void read(const Value& value, Recipe& out, const Place& place);

/// Stores `recipe` in `level` as the way that it was made.
void setRecipe(Level& level, Recipe recipe);

/// The level's own recipe if that still describes it, and otherwise one that holds it whole.
Recipe currentRecipe(const Level& level);

/// `currentRecipe` as plain data.
Value recipeOf(Level level);

/// The level that a recipe's `source` holds.
Level sourceLevel(const Recipe& recipe);

} // namespace tilewright
