#include "samples.hpp"
#include "tilewright/tiles/files.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

std::vector<std::string> namesFor(const std::vector<std::string>& titles) {
  std::vector<Tile> tiles(titles.size(), sampleTile("plain/small-line"));
  for (std::size_t i = 0; i < titles.size(); ++i) tiles[i].title = titles[i];
  std::vector<std::string> names;
  for (const TileFile& file : tileFiles(tiles)) names.push_back(file.name);
  return names;
}

} // namespace

TEST_CASE("A file in the model's shape is written back byte for byte", "[tiles]") {
  std::vector<std::string> texts{
      tileText("as-typed/notes-and-extra-keys"),
      tileText("as-typed/decorated"),
      tileText("as-typed/box-drawing"),
      waveWith("y: 5\n", "y: 5\nweight: 0\n"),
      waveWith("y: 5\n", "y: 5\nweight: 0.25\nabout: |\n  two # lines\n\n  of text\n# end\n"),
      waveWith("  - x: 1\n    y: 3\n    type: STRAIGHT_H\n",
               "  # slow\n  - x: 1\n    y: 3\n    type: STRAIGHT_H\n    speed: 0.5\n")};
  for (const std::string& name : filesIn("tests/data/tiles/plain")) {
    texts.push_back(readFile("tests/data/tiles/plain/" + name));
  }
  for (const std::string& text : texts) CHECK(formatTile(parseTile(text)) == text);
}

TEST_CASE("Comments and unknown keys survive wherever they stand", "[tiles]") {
  const std::string text = "---\n"
                           "title: 'a # b' # one\n"
                           "by: &me {name: Zoë, id: '007'}\n"
                           "path: # two\n"
                           "- {x: 0, y: &row 0, type: ENTRY, owner: *me} # three\n"
                           "- x: 1\n"
                           "  y: *row\n"
                           "  type: EXIT\n"
                           "  spawns:\n"
                           "    - orc\n"
                           "size: {x: 2, y: 1, z: 4} # four\n"
                           "row: *row\n"
                           "---\n";
  const Tile tile = parseTile(text);
  const std::string saved = formatTile(tile);
  CAPTURE(saved);
  for (const char* part :
       {"title: \"a # b\"\n", "# one", "# two", "# three", "# four", "z: 4", "row: 0",
        "spawns: [orc]", "owner: {name: \"Zoë\", id: \"007\"}", "by: {name"}) {
    CHECK(mentions(saved, part));
  }
  CHECK(parseTile(saved) == tile);
}

TEST_CASE("Odd YAML that is read can also be saved", "[tiles]") {
  const Tile tile = parseTile(waveWith("path:", ":\nx\n? :\npath:"));
  CHECK(parseTile(formatTile(tile)).path == tile.path);
}

TEST_CASE("A title stays text", "[tiles]") {
  Tile tile = sampleTile("plain/small-line");
  for (const char* title : {"null", "No", "010", "~", "a: b", "a #b", "---", "*a", "&a", " a ",
                            "[a", "\"'\\", "<b>é</b>", "!!binary", "🐉"}) {
    tile.title = title;
    CHECK(mentions(formatTile(tile), "title: \""));
    CHECK(parseTile(formatTile(tile)) == tile);
  }
}

TEST_CASE("Kept YAML cannot change the tile that is written", "[tiles]") {
  Tile tile = sampleTile("plain/small-line");
  for (const char* extra : {"title: other", "weight: 9", "---\nxxx\nxxx\nxxx\n", "a: ["}) {
    tile.extra = extra;
    CHECK(errorOf([&] { formatTile(tile); }).code == ErrorCode::InvalidInput);
  }
}

TEST_CASE("File names are safe, distinct and in the list's order", "[tiles]") {
  using Names = std::vector<std::string>;
  CHECK(namesFor({"a-b", "a", "côte d'or"}) == Names{"a-b.md", "a.md", "côte-d-or.md"});
  CHECK(namesFor({"../../etc/passwd"}) == Names{"etc-passwd.md"});
  CHECK(namesFor({"<>:|?*"}) == Names{"tile.md"});
  CHECK(namesFor({"NUL"}) == Names{"NUL-tile.md"});
  CHECK(namesFor({std::string(300, 'a')})[0].size() == 83);
  CHECK(namesFor({"b", "a"}) == Names{"1-b.md", "2-a.md"});
  CHECK(namesFor({"A", "a"}) == Names{"1-A.md", "2-a.md"});
  CHECK(namesFor({"É", "é"}) == Names{"1-É.md", "2-é.md"});
  CHECK(namesFor(Names(10, "a"))[8] == "09-a.md");
}
