#include "samples.hpp"
#include "tilewright/base/json.hpp"
#include "tilewright/tiles/flip.hpp"

using namespace tilewright;
using namespace tilewright::test;

using Art = std::vector<std::string>;

TEST_CASE("The built-in tiles are the files in tiles/, in name order", "[tiles]") {
  const std::vector<std::string> names = filesIn("tiles");
  REQUIRE(builtInTiles().size() == names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    CAPTURE(names[i]);
    CHECK(builtInTiles()[i] == parseTile(readFile("tiles/" + names[i]), names[i]));
  }
}

TEST_CASE("A tile survives JSON, and an object is checked like a file", "[tiles]") {
  Tile tile = sampleTile("as-typed/notes-and-extra-keys");
  CHECK(fromValue<Tile>(parseJson(writeJson(toValue(tile))), "tile") == tile);
  tile.path[2].type = WaypointType::CornerSE;
  CHECK(mentions(errorOf([&] { fromValue<Tile>(toValue(tile), "tile"); }).message,
                 "(2,3) should be CORNER_NW"));
  CHECK(mentions(errorOf([&] { checkTile(tile); }).message, "small-wave"));
}

TEST_CASE("Transposing turns the size, the types and both kinds of art", "[tiles]") {
  const Tile box = transposeTile(sampleTile("as-typed/box-drawing"));
  CHECK(box.width == 5);
  CHECK(box.art == Art{"...●.", "...│.", ".┌─┘.", ".│...", ".└─┐.", "...│.", "...●."});
  CHECK(box.path[1] == TileCell{3, 1, WaypointType::StraightV});
  CHECK(box.path[6] == TileCell{1, 4, WaypointType::CornerNE});
  CHECK(transposeTile(sampleTile("as-typed/decorated")).art ==
        Art{"T..o.", "...|.", ".+-+.", ".|~..", ".+-+.", "...|.", "T..o."});
}

TEST_CASE("A flip is the mirror image, and undoes itself", "[tiles]") {
  const Tile mirrored = sampleTile("plain/small-jag-mirrored");
  for (const Flip flip : {Flip::Horizontal, Flip::Vertical}) {
    const Tile jag = flipTile(sampleTile("plain/small-jag"), flip);
    CHECK(jag.path == mirrored.path);
    CHECK(jag.art == mirrored.art);
    for (const Tile& tile : builtInTiles()) {
      CHECK(flipTile(flipTile(tile, flip), flip) == tile);
      CHECK(transposeTile(transposeTile(tile)) == tile);
    }
  }
  CHECK(flipTile(sampleTile("as-typed/box-drawing"), Flip::Vertical).art ==
        Art{".......", "●─┐.┌─●", "..│.│..", "..└─┘..", "......."});
}

TEST_CASE("Arrows on the path follow it, and the same signs beside it stay", "[tiles]") {
  Tile tile = sampleTile("plain/small-jag");
  tile.art = {"^..", ".>o", "o^.", "..."};
  CHECK(flipTile(tile, Flip::Horizontal).art == Art{"..^", "o>.", ".vo", "..."});
  CHECK(transposeTile(tile).art == Art{"^.o.", ".v<.", ".o.."});
}
