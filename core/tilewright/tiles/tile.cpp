#include "tilewright/tiles/tile.hpp"

#include "tilewright/tiles/art.hpp"
#include "tilewright/tiles/rules.hpp"

namespace tilewright {
namespace {

std::optional<TileFault> findFault(const Tile& tile) {
  if (auto fault = findShapeFault(tile)) return fault;
  return findArtFault(tile);
}

void fillArt(Tile& tile) {
  ArtGrid art(tile);
  if (tile.art.empty()) drawPath(art, tile.path, ArtStyle::Ascii);
  tile.art = art.rows();
}

} // namespace

void checkTile(const Tile& tile) {
  if (const auto fault = findFault(tile)) {
    throw Error(fault->code, say("In the tile ", quote(tile.title), ", ", fault->cause));
  }
}

Tile completeTile(Tile tile) {
  checkTile(tile);
  fillArt(tile);
  return tile;
}

void read(const Value& value, Tile& out, const Place& place) {
  if (!value.isObject()) place.refuse(value, "a tile, such as parseTile gives");
  readFields(value, out, place);
  if (const auto fault = findFault(out)) {
    const auto code = fault->code == ErrorCode::Limit ? ErrorCode::Limit : place.code;
    place.fail(say('(', quote(out.title), "): ", fault->cause), code);
  }
  fillArt(out);
}

Tile transposeTile(Tile tile) {
  tile.art = mirrorArt(tile, Mirror::Diagonal);
  std::swap(tile.width, tile.height);
  for (TileCell& cell : tile.path) std::swap(cell.x, cell.y);
  inferTypes(tile.path);
  return tile;
}

} // namespace tilewright
