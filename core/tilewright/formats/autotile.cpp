#include "tilewright/formats/autotile.hpp"

namespace tilewright {
namespace {

void checkTable(const AutotileTable& table, const Place& place) {
  if (table.indices.size() != blobTileCount) {
    place.fail(say("must have ", blobTileCount, " entries, not ", table.indices.size(), '.'));
  }
  for (const int index : table.indices) {
    if (index < 0) place.refuse(index, "made of indices from 0 up");
  }
}

} // namespace

void read(const Value& value, AutotileTable& out, const Place& place) {
  out.indices.clear();
  if (value.isObject()) {
    for (const std::uint8_t mask : blobMasks) {
      const std::string key = say(+mask);
      if (value[key].isAbsent()) place.fail(say("has no index for the mask ", key, '.'));
      read(value[key], out.indices.emplace_back(), place.member(key));
    }
  } else {
    read(value, out.indices, place);
  }
  checkTable(out, place);
}

void write(Sink& sink, const AutotileTable& table) { write(sink, table.indices); }

void AutotileOptions::declare(OptionVisitor& option) {
  option(of, {.name = "of", .help = "The cells to tile."});
  option(joinEdges, {.name = "joinEdges", .help = "Lets those cells run on past the grid's edge."});
  option(table, {.name = "table",
                 .help = "Your atlas's index for each mask: by mask, or 47 in order of mask.",
                 .unset = "0 to 46 in order of mask",
                 .type = "readonly number[] | Int32Array | Record<number, number>"});
}

Autotiles autotile(const Grid& grid, const AutotileOptions& options) {
  checkGrid(grid);
  checkOptions(options);
  if (options.table) checkTable(*options.table, {"table", ErrorCode::InvalidOption});
  std::array<int, 256> indexOfMask{};
  for (int i = 0; i < blobTileCount; ++i) {
    indexOfMask[blobMasks[i]] = options.table ? options.table->indices[i] : i;
  }

  const Membership area(grid, options.of, options.joinEdges);
  const int width = grid.width;
  Autotiles result{Bytes(grid.cells.size()), Ints(grid.cells.size())};
  for (int y = 0; y < grid.height; ++y) {
    const std::uint8_t* row = &area.flags[area.indexOf({0, y})];
    const std::uint8_t* above = row - area.stride;
    const std::uint8_t* below = row + area.stride;
    std::uint8_t* masks = &result.masks[grid.indexOf({0, y})];
    int* indices = &result.indices[grid.indexOf({0, y})];
    for (int x = 0; x < width; ++x) {
      const int neighbours = above[x] + 2 * above[x + 1] + 4 * row[x + 1] + 8 * below[x + 1] +
                             16 * below[x] + 32 * below[x - 1] + 64 * row[x - 1] +
                             128 * above[x - 1];
      masks[x] = blobMask(static_cast<unsigned>(neighbours * row[x]));
    }
    for (int x = 0; x < width; ++x) indices[x] = row[x] != 0 ? indexOfMask[masks[x]] : -1;
  }
  return result;
}

} // namespace tilewright
