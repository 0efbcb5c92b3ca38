// Driven by describe(), so a new option is tested with no change here.

#include "support/catch.hpp"
#include "tilewright/tilewright.hpp"

#include <limits>

namespace tilewright::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double past32Bits = 0x1p32 + 5;

List badValuesFor(const Value& option) {
  List values{nullptr, notANumber, infinity, -infinity, List{List{}}};
  const std::string& kind = option["kind"].text();
  if (kind != "number") values.emplace_back(2.7);
  if (kind != "seed") values.emplace_back(past32Bits);
  if (kind != "seed" && kind != "text") values.emplace_back(" , ");
  if (kind != "boolean") values.emplace_back(true);
  if (kind == "point") values.push_back(object({{"x", past32Bits}, {"y", 1}}));
  if (option["min"].isNumber()) values.emplace_back(option["min"].number() - 1);
  if (option["max"].isNumber()) values.emplace_back(option["max"].number() + 1);
  return values;
}

template <class Call> void checkRefusals(const Value& described, Call call) {
  const std::string before = fingerprint(call(object()));
  for (const Value& option : described["options"].list()) {
    const std::string& name = option["name"].text();
    for (const Value& value : badValuesFor(option)) {
      CAPTURE(described["name"], name, show(value));
      const Error error = errorOf([&] { call(object({{name, value}})); });
      REQUIRE((error.code == ErrorCode::InvalidOption || error.code == ErrorCode::Limit));
      REQUIRE(error.option == name);
    }
    REQUIRE(errorOf([&] { call(object({{name + "x", 1}})); }).option == name + "x");
  }
  CHECK(fingerprint(call(object())) == before);
}

} // namespace

TEST_CASE("Each bad value of each generator's and pass's options is refused by name",
          "[registry]") {
  const Value description = describe();
  for (const Value& generator : description["generators"].list()) {
    checkRefusals(generator, [&](const Value& options) {
      return generate(generator["name"].text(), options);
    });
  }
  const Level cave = generate("cave");
  for (const Value& pass : description["passes"].list()) {
    checkRefusals(pass, [&](const Value& options) {
      return tilewright::apply(cave, pass["name"].text(), options, nullptr);
    });
  }
}

TEST_CASE("Each query checks the struct that a C++ caller fills in", "[registry]") {
  const Level cave = generate("cave");
  const Point at = *cave.start;
  const auto blames = [](std::string_view name, auto call) {
    CHECK(errorOf(call).option == std::string(name));
  };
  // NOLINTBEGIN(*EnumCastOutOfRange): that is the mistake under test.
  blames("diagonals", [&] { findPath(cave, at, at, {.diagonals = static_cast<Diagonals>(9)}); });
  blames("of", [&] { outlines(cave, {.of = static_cast<CellSet>(9)}); });
  blames("of", [&] { autotile(cave, {.of = static_cast<CellSet>(9)}); });
  // NOLINTEND(*EnumCastOutOfRange)
  blames("costs",
         [&] { findPath(cave, at, at, {.costs = Doubles(cave.cells.size(), notANumber)}); });
  blames("radius", [&] { fieldOfView(cave, at, {.radius = -1}); });
  blames("radius", [&] { canSee(cave, at, at, {.radius = -1}); });
  blames("width", [] { stepFlock({}, {.width = infinity, .height = 1}); });
  blames("width", [] { newFlock({}); });
  blames("patience", [&] { stepEnemies(cave, {}, at, {.patience = -1}); });
  blames("health", [] {
    GameOptions options;
    options.health = 0;
    newGame(options);
  });
  blames("cellSize", [&] { format(cave, "svg", {.cellSize = 0}); });
  blames("cellSize", [] { tileset({.cellSize = 129}); });
  blames("fill", [] { generate(CaveOptions{.fill = notANumber}); });
}

} // namespace tilewright::test
