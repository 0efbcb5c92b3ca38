#include "tilewright/base/options.hpp"

#include "support/catch.hpp"

#include <cmath>

namespace tilewright::test {
namespace {

enum class Shade { Light, Dark };
constexpr std::array<std::string_view, 2> shadeNames{"light", "dark"};
constexpr std::span<const std::string_view> namesOf(Shade /*tag*/) { return shadeNames; }

struct SampleOptions {
  Seed seed{};
  int width = 4;
  int height = 2;
  double fill = 0.5;
  Shade shade = Shade::Light;
  std::optional<Point> goal{};
  std::optional<Mask> mask{};

  void declare(OptionVisitor& option) {
    option(seed, seedOption);
    option(width, {.name = "width", .help = "Across.", .min = 1, .max = 99, .maxIsLimit = true});
    option(height, {.name = "height", .help = "Down.", .min = 1, .max = 99});
    option(fill, {.name = "fill", .help = "Share.", .min = 0, .max = 1});
    option(shade, {.name = "shade", .help = "Tone."});
    option(goal, {.name = "goal", .help = "End.", .unset = "anywhere"});
    option(mask, {.name = "mask", .help = "Holes.", .widthIn = "width", .heightIn = "height"});
  }
};

Error refusalOf(const Value& given) {
  return errorOf([&] { readOptions<SampleOptions>(given); });
}

} // namespace

TEST_CASE("Options survive being written as JSON and read again", "[base]") {
  const SampleOptions options{.seed = -5,
                              .fill = 0.1,
                              .shade = Shade::Dark,
                              .goal = Point{3, 1},
                              .mask = Mask{{0, 0, 9, 0, 1, 1, 0, 0}}};
  const auto again = readOptions<SampleOptions>(parseJson(writeJson(writeOptions(options))));
  CHECK(again.seed.text == "-5");
  CHECK(again.fill == 0.1);
  CHECK(again.shade == Shade::Dark);
  CHECK(again.goal == Point{3, 1});
  CHECK(again.mask->cells == Bytes{0, 0, 1, 0, 1, 1, 0, 0});
}

TEST_CASE("A refusal gives the name, the value and what is allowed", "[base]") {
  CHECK(refusalOf(object({{"width", 2.7}})).message ==
        "width must be a whole number from 1 to 99, not 2.7.");
  CHECK(refusalOf(object({{"fill", std::nan("")}})).message ==
        "fill must be a number from 0 to 1, not NaN.");
  CHECK(refusalOf(object({{"shade", "grey"}})).message ==
        "shade must be light or dark, not \"grey\".");
  const Error nested = refusalOf(object({{"goal", object({{"x", 1}})}}));
  CHECK(nested.message == "goal.y is missing; it must be a whole number.");
  CHECK(nested.option == "goal");
  CHECK(mentions(refusalOf(object({{"widht", 3}})), "Did you mean width?"));
  CHECK(refusalOf(object({{"width", 100}})).code == ErrorCode::Limit);
  CHECK(refusalOf(object({{"height", 100}})).code == ErrorCode::InvalidOption);
}

TEST_CASE("A C++ caller's struct is checked by the same table", "[base]") {
  CHECK(errorOf([] { checkOptions(SampleOptions{.fill = 2}); }).option == "fill");
  CHECK(errorOf([] { checkOptions(SampleOptions{.shade = static_cast<Shade>(7)}); }).option ==
        "shade");
}

TEST_CASE("A mask's picture gives the size unless one is asked for", "[base]") {
  const char* picture = "\xEF\xBB\xBF\r\n..#  \r\n#..\r\n...\r\n\r\n";
  const auto options = readOptions<SampleOptions>(object({{"mask", picture}}));
  CHECK(Point{options.width, options.height} == Point{3, 3});
  CHECK(options.mask->cells == Bytes{0, 0, 1, 1, 0, 0, 0, 0, 0});
  CHECK(mentions(refusalOf(object({{"mask", picture}, {"width", 9}, {"height", 1}})), "3 x 3"));
  CHECK(mentions(refusalOf(object({{"mask", Bytes(7)}})), "has 7 cells"));
  CHECK(refusalOf(object({{"mask", "...\n.."}})).line == 2);
}

TEST_CASE("A mask's picture may be indented, but a space within it is not guessed at", "[base]") {
  CHECK(parseMask("\n    ..#\n    ·#0\n  ") == Mask{{0, 0, 1, 0, 1, 0}, 3});
  for (const char* picture :
       {"0 1 0\n0 0 0", "0,1,0", "#   #\n#####", "    \n ## \n    ", "", " ..#\n...#"}) {
    CHECK(mentions(errorOf([&] { parseMask(picture); }), "Write . for each open cell"));
  }
}

} // namespace tilewright::test
