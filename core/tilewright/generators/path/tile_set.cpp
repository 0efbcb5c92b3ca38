#include "tilewright/generators/path/tile_set.hpp"

#include <algorithm>

namespace tilewright::path {
namespace {

using Titles = std::vector<std::string_view>;

[[noreturn]] void refuseTitle(std::string_view title, const Titles& titles, const char* option,
                              std::string_view among) {
  constexpr std::size_t mostListed = 40;
  const std::string_view nearest = nearestName(title, titles);
  const std::string advice = !nearest.empty() ? say(" Did you mean ", quote(nearest), '?')
                             : titles.size() <= mostListed
                                 ? say(" Use ", listAlternatives(titles), '.')
                                 : "";
  throw Error(ErrorCode::InvalidOption,
              say(option, " names ", quote(title), ", but no ", among, " has that title.", advice),
              option);
}

void checkTitle(std::string_view title, const Titles& titles, const char* option) {
  if (std::ranges::find(titles, title) == titles.end()) refuseTitle(title, titles, option, "tile");
}

const Tile& tileOf(const TileChoice& choice) {
  const auto* title = std::get_if<std::string>(&choice.tile);
  if (title == nullptr) return *std::get_if<Tile>(&choice.tile);
  for (const Tile& tile : builtInTiles()) {
    if (tile.title == *title) return tile;
  }
  Titles titles;
  for (const Tile& tile : builtInTiles()) titles.emplace_back(tile.title);
  refuseTitle(*title, titles, "tiles", "built-in tile");
}

double weightOf(const Tile& tile, const PathOptions& options) {
  if (!options.weights) return tile.weight;
  const auto given = std::ranges::find(*options.weights, tile.title, &TileWeight::title);
  return given == options.weights->end() ? tile.weight : given->weight;
}

bool crossesItself(const Tile& tile) {
  std::array<std::uint64_t, maxTileSide> seen{};
  for (const TileCell& cell : tile.path) {
    const std::uint64_t bit = std::uint64_t{1} << cell.x;
    if ((seen[cell.y] & bit) != 0) return true;
    seen[cell.y] |= bit;
  }
  return false;
}

Edge edgeAt(const Tile& tile, Point joint) {
  Edge edge;
  for (const TileCell& cell : tile.path) {
    if (cell.x != joint.x || cell.y == joint.y) continue;
    (cell.y < joint.y ? edge.above : edge.below) |= std::uint64_t{1} << std::abs(cell.y - joint.y);
  }
  return edge;
}

Point firstCell(const Tile& tile, Direction direction) {
  return (isBackward(direction) ? tile.path.back() : tile.path.front()).point();
}

std::vector<MoveCell> cellsOf(const Tile& tile, Direction direction) {
  const std::size_t last = tile.path.size() - 1;
  const Point first = firstCell(tile, direction);
  std::vector<MoveCell> cells(last + 1);
  for (std::size_t i = 0; i <= last; ++i) {
    const Point offset = tile.path[isBackward(direction) ? last - i : i].point() - first;
    cells[i].offset = isVertical(direction) ? Point{offset.y, offset.x} : offset;
  }
  for (std::size_t i = 1; i < last; ++i) {
    cells[i].shape = shapeBetween(cells[i - 1].offset, cells[i].offset, cells[i + 1].offset);
  }
  // A joint is straight if both of its tiles find their half of it so.
  const auto jointShape = [&](Point step) {
    if (isVertical(direction)) return step.x == 0 ? Vertical : Unsettled;
    return step.y == 0 ? Horizontal : Unsettled;
  };
  cells[0].shape = jointShape(cells[1].offset);
  cells[last].shape = jointShape(cells[last].offset - cells[last - 1].offset);
  return cells;
}

} // namespace

TileSet::TileSet(const PathOptions& options) {
  Titles titles;
  titles.reserve(options.tiles->size());
  inPlay.reserve(options.tiles->size());
  for (const TileChoice& choice : *options.tiles) {
    const Tile& tile = tileOf(choice);
    titles.emplace_back(tile.title);
    const double weight = weightOf(tile, options);
    if (weight == 0) {
      ++offByWeight;
    } else if (!options.crossings && crossesItself(tile)) {
      ++offByCrossing;
    } else {
      inPlay.push_back({.tile = &tile,
                        .weight = weight,
                        .isRequired = options.requiredTile == tile.title,
                        .advance = tile.width - 1,
                        .slack = static_cast<int>(tile.path.size()) - tile.width});
    }
  }
  if (options.requiredTile) checkTitle(*options.requiredTile, titles, "requiredTile");
  if (!options.weights) return;
  for (const TileWeight& given : *options.weights) checkTitle(given.title, titles, "weights");
}

MoveSet TileSet::orient(Direction direction) const {
  MoveSet set{inPlay};
  Edge anyEntry;
  for (Move& move : set.all) {
    const Tile& tile = *move.tile;
    const Point first = firstCell(tile, direction);
    move.shift = firstCell(tile, opposite(direction)).y - first.y;
    move.above = first.y;
    move.below = tile.height - 1 - first.y;
    move.entry = edgeAt(tile, first);
    move.cells = cellsOf(tile, direction);
    for (const MoveCell& cell : move.cells) move.bounds.include(cell.offset);
    anyEntry = {anyEntry.above | move.entry.above, anyEntry.below | move.entry.below};
    set.cellCount += static_cast<int>(move.cells.size());
  }
  for (Move& move : set.all) {
    const Edge whole = edgeAt(*move.tile, firstCell(*move.tile, opposite(direction)));
    const Edge exit{whole.above & anyEntry.above, whole.below & anyEntry.below};
    move.exitEdge = static_cast<int>(std::ranges::find(set.edges, exit) - set.edges.begin());
    if (move.exitEdge == std::ssize(set.edges)) set.edges.push_back(exit);
  }
  return set;
}

} // namespace tilewright::path
