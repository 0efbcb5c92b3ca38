// One libFuzzer target for all our readers; TILEWRIGHT_READER picks one. A reader may throw an
// Error and nothing else, and what it accepts must survive being written and read again.

#include "tilewright/tilewright.hpp"

#include <cstdlib>

namespace tilewright {
namespace {

/// Larger levels find nothing new, and take the time of thousands of small ones.
constexpr int mostCells = 20'000;

void require(bool holds) {
  if (!holds) std::abort();
}

/// Runs `call` outside the reader's `try`, so that an Error in it is a finding.
template <class Call> void mustWork(Call call) noexcept { call(); }

void useLevel(const Level& level) {
  if (level.cellCount() > mostCells) return;
  mustWork([&] {
    checkLevel(level);
    require(fingerprint(parse(format(level, "json"), "json")) == fingerprint(level));
  });
  for (const char* name : {"text", "csv", "svg", "tmj", "tmx"}) format(level, name);
  solve(level);
  heat(level);
  apply(level, "connect", {}, nullptr);
  newGame({.level = level});
}

void readTile(std::string_view text) {
  const Tile tile = parseTile(text, "fuzz.md");
  mustWork([&] {
    const Tile again = parseTile(formatTile(tile), "fuzz.md");
    require(again.path == tile.path && again.art == tile.art && again.title == tile.title);
  });
}

bool isSmall(const Value& options) {
  for (const char* name : {"width", "height", "columns", "rows"}) {
    if (options[name].isNumber() && options[name].number() > 100) return false;
  }
  return !options["steps"].isNumber() || options["steps"].number() < 1e5;
}

void readConfig(std::string_view text) {
  const Value options = parseMazeConfig(text).options;
  if (isSmall(options))
    mustWork([&] { require(checkHex(format(generate("maze", options), "hex")).faults.empty()); });
}

void readRecipe(std::string_view text) {
  const auto recipe = fromValue<Recipe>(parseJson(text), "recipe");
  if (!isSmall(recipe.options) || !isSmall(recipe.source)) return;
  const Level level = generate(recipe);
  mustWork([&] {
    require(fingerprint(generate(fromValue<Recipe>(level.recipe, "recipe"))) == fingerprint(level));
  });
}

void run(std::string_view reader, std::string_view text) {
  if (reader == "tile") return readTile(text);
  if (reader == "config") return readConfig(text);
  if (reader == "recipe") return readRecipe(text);
  if (reader == "mask") return require(parseMask(text).width > 0);
  if (reader == "hex") checkHex(text);
  useLevel(parse(text, reader));
}

} // namespace
} // namespace tilewright

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const char* const reader = std::getenv("TILEWRIGHT_READER");
  try {
    tilewright::run(reader == nullptr ? "text" : reader, {data, size});
  } catch (const tilewright::Error&) {
    return 0;
  }
  return 0;
}
