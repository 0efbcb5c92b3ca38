#include "path/oracle.hpp"
#include "support/catch.hpp"
#include "tilewright/generators/generate.hpp"

namespace tilewright::test {
namespace {

using Labels = std::vector<std::string>;

Error refusal(const PathOptions& options) {
  return errorOf([&] { generate(options); });
}

Error refusal(std::string_view json) {
  return errorOf([&] { generate("path", parseJson(json)); });
}

Labels labelsOf(const Error& error) {
  Labels labels;
  for (const Fix& fix : error.fixes) labels.push_back(fix.label);
  return labels;
}

} // namespace

TEST_CASE("Tiles of odd width refuse an even grid, and offer its neighbours", "[path]") {
  for (const int width : {40, 100'000}) {
    const Error error =
        refusal({.width = width, .tiles = {{"small-line", "small-jag", "small-jag-mirrored"}}});
    CHECK(error.code == ErrorCode::Impossible);
    CHECK(error.option == "width");
    CHECK(labelsOf(error) == Labels{say("width ", width - 1), say("width ", width + 1)});
  }
}

TEST_CASE("A goal that no tile can end on is impossible on a grid too large to search", "[path]") {
  const Error error = refusal(R"({"width": 4096, "height": 1024, "goal": {"x": 4095, "y": 0}})");
  CHECK(error.code == ErrorCode::Impossible);
  CHECK(error.option == "goal");
  CHECK(mentions(error, "No tile can end at the goal (4095,0)"));
}

TEST_CASE("A tile's own weight of 0 turns it off, unless weights gives another", "[path]") {
  Tile tile = builtInTiles()[0];
  tile.weight = 0;
  PathOptions options{.width = tile.width, .height = 20, .tiles = std::vector<TileChoice>{tile}};
  CHECK(mentions(refusal(options), "Every tile is turned off"));
  options.weights = TileWeights{{tile.title, 1}};
  CHECK(generate(options).routes[0].tiles[0].name == tile.title);
}

TEST_CASE("A length of the wrong parity blames the ends and not the tiles", "[path]") {
  const Error error = refusal(R"({"preset": "lake", "minLength": 61, "maxLength": 61})");
  CHECK(mentions(error, "has an even length"));
  CHECK(mentions(error, "60 and 62 work"));
  CHECK(!mentions(error, "tiles"));
}

TEST_CASE("A path's refusal names the constraint at fault and offers a way out", "[path]") {
  struct Row {
    const char* request;
    const char* option;
    const char* words;
  };
  for (const Row& row : std::initializer_list<Row>{
           {R"({"maxLength": 10})", "maxLength", "at least 19 steps"},
           {R"({"minLength": 500})", "minLength", "can't make 500 steps or more"},
           {R"({"preset": "lake", "minLength": 34, "maxLength": 34})", "maxLength", "the mask"},
           {R"({"preset": "lake", "goal": {"x": 15, "y": 9}})", "goal", "on the mask"},
           {R"({"goal": {"x": 19, "y": 0}})", "goal", "(19,0)"},
           {R"({"goal": {"x": 0, "y": 3}})", "goal", "on the edge where"},
           {R"({"goal": {"x": 19, "y": 0}, "minLength": 900})", "goal", "(19,0)"},
           {R"({"startY": 0})", "startY", "No tile can begin at (0,0)"},
           {R"({"mask": ".....\n#....\n.....\n.....", "startY": 1})", "startY", "on the mask"},
           {R"({"mask": "...#..\n...#..\n...#.."})", "mask", "blocks every route"},
           {R"({"width": 2, "height": 2})", "width", "needs 3 x 3"},
           {R"({"width": 2})", "width", "needs 3 x 3"},
           {R"({"tiles": ["small-line"], "goal": {"x": 9, "y": 5}})", "goal", "cannot add up"},
           {R"({"width": 30, "height": 1})", "height", "needs 3 x 3"},
           {R"({"height": 5, "requiredTile": "loop"})", "requiredTile", "needs 7 x 7"},
           {R"({"width": 8, "requiredTile": "loop"})", "requiredTile", "fits in no route"},
           {R"({"requiredTile": "loop", "crossings": false})", "requiredTile", "turned off"},
           {R"({"tiles": ["small-jag"], "width": 11})", "startY", "Another startY"},
           {R"({"tiles": ["small-jag"], "width": 21})", "width", "within height 10"},
           {R"({"tiles": ["loop"], "width": 7, "weights": {"loop": 0}})", "weights", "turned off"},
       }) {
    CAPTURE(row.request);
    const Error error = refusal(row.request);
    CHECK(error.code == ErrorCode::Impossible);
    CHECK(error.option == row.option);
    CHECK(mentions(error, row.words));
    CHECK(!error.fixes.empty());
  }
}

TEST_CASE("A path's bad options are refused with what would work", "[path]") {
  for (const auto& [request, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"({"startY": 10})", "from 0 to 9"},
           {R"({"startY": -1})", "from 0 to 9"},
           {R"({"startX": 3})", "Use startY"},
           {R"({"goal": {"x": 20, "y": 5}})", "to (19,9)"},
           {R"({"minLength": 40, "maxLength": 30})", "above maxLength"},
           {R"({"width": 200, "startY": 99, "minLength": 400, "maxLength": 30})",
            "above maxLength"},
           {R"({"tiles": []})", "at least one tile"},
           {R"({"tiles": ["aztek"]})", "Did you mean \"aztec\""},
           {R"({"weights": {"lop": 2}})", "Did you mean \"loop\""},
           {R"({"weights": {"loop": -1}})", "from 0 to 1000"},
           {R"({"tiles": ["loop"], "requiredTile": "aztec"})", "Use loop"},
           {R"({"routes": 2.5})", "a whole number from 1 to 64"},
           {R"({"routes": []})", "a whole number from 1 to 64"},
           {R"({"routes": [{}, {"strtY": 2}]})", "Did you mean startY"},
           {R"({"routes": [{}, {"startY": 12}]})", "Route 2: startY is 12"},
       }) {
    CAPTURE(request);
    const Error error = refusal(request);
    CHECK(error.code == ErrorCode::InvalidOption);
    CHECK(mentions(error, words));
  }
  CHECK(labelsOf(refusal(R"({"startY": 10})")) == Labels{"startY 8"});
  CHECK(labelsOf(refusal(R"({"goal": {"x": 20, "y": 5}})")) == Labels{"Goal at (19,5)"});
}

TEST_CASE("A path whose table would be too large is refused as a limit", "[path]") {
  PathOptions options{.width = 100'000, .minLength = 200'000, .maxLength = 200'000};
  CHECK(errorOf([&] { reachable(options); }).code == ErrorCode::Limit);
  CHECK(errorOf([&] { build(options, {}); }).code == ErrorCode::Limit);
  CHECK(refusal({.routes = maxRoutes + 1}).code == ErrorCode::Limit);
  CHECK(refusal({.width = 100'000, .height = 1000}).code == ErrorCode::Limit);
}

} // namespace tilewright::test
