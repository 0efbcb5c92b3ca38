#include "tilewright/tiles/rules.hpp"

#include "tilewright/base/json.hpp"
#include "tilewright/tiles/art.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using Part = TileFault::Part;
using Finding = std::optional<TileFault>;

constexpr std::size_t maxTileTitleBytes = 1000;

Finding fault(Part part, std::size_t index, std::string cause,
              ErrorCode code = ErrorCode::InvalidInput) {
  return TileFault{part, index, std::move(cause), code};
}

/// These would break a row of text, steer the terminal that shows it, or not be read back.
bool hasControlCharacter(std::string_view text) {
  unsigned char previous = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x20 || byte == 0x7F || (previous == 0xC2 && byte < 0xA0)) return true;
    previous = byte;
  }
  return !isUtf8(text);
}

bool isStraight(WaypointType type) {
  return type == WaypointType::StraightH || type == WaypointType::StraightV;
}

WaypointType dueType(const std::vector<TileCell>& path, std::size_t at) {
  if (at == 0) return WaypointType::Entry;
  if (at + 1 == path.size()) return WaypointType::Exit;
  return typeBetween(path[at - 1].point(), path[at].point(), path[at + 1].point());
}

Finding findHeadFault(const Tile& tile) {
  if (trim(tile.title).empty()) return fault(Part::Title, 0, "the title is empty.");
  if (tile.title.size() > maxTileTitleBytes) {
    return fault(Part::Title, 0,
                 say("the title is past the limit of ", maxTileTitleBytes, " bytes."),
                 ErrorCode::Limit);
  }
  if (hasControlCharacter(tile.title)) {
    return fault(Part::Title, 0, "the title must be one line with no control character.");
  }
  if (tile.width < 2 || tile.height < 1) {
    return fault(Part::Size, 0,
                 say("the size is ", tile.width, " x ", tile.height, "; the smallest is 2 x 1."));
  }
  if (tile.width > maxTileSide || tile.height > maxTileSide) {
    return fault(Part::Size, 0,
                 say("the size is ", tile.width, " x ", tile.height, "; the limit is ", maxTileSide,
                     " x ", maxTileSide, '.'),
                 ErrorCode::Limit);
  }
  const bool weightInRange = tile.weight >= minTileWeight && tile.weight <= maxTileWeight;
  if (!weightInRange && tile.weight != 0) {
    return fault(Part::Weight, 0,
                 say("weight must be 0 or from ", minTileWeight, " to ", maxTileWeight, ", not ",
                     tile.weight, '.'));
  }
  return {};
}

Finding findStepFault(const Tile& tile) {
  const auto& path = tile.path;
  if (path.size() < 2) return fault(Part::Path, 0, "the path needs at least an ENTRY and an EXIT.");
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point cell = path[i].point();
    if (cell.x < 0 || cell.y < 0 || cell.x >= tile.width || cell.y >= tile.height) {
      return fault(Part::CellPlace, i,
                   say(cell, " is outside the size of ", tile.width, " x ", tile.height,
                       ", which ends at ", Point{tile.width - 1, tile.height - 1}, '.'));
    }
    if (i == 0) continue;
    const Point before = path[i - 1].point();
    if (before == cell) return fault(Part::CellPlace, i, say(cell, " is listed twice in a row."));
    if (manhattan(before, cell) > 1) {
      return fault(Part::CellPlace, i,
                   say("the path jumps from ", before, " to ", cell,
                       "; each cell must share a side with the one before."));
    }
    if (i > 1 && path[i - 2].point() == cell) {
      return fault(Part::CellPlace, i, say("the path turns back on itself at ", before, '.'));
    }
  }
  return {};
}

Finding findTypeFault(const Tile& tile) {
  const auto& path = tile.path;
  const auto slotOf = [&tile](const TileCell& cell) {
    return static_cast<std::size_t>(cell.y * tile.width + cell.x);
  };
  std::vector<std::uint8_t> visits(static_cast<std::size_t>(tile.width * tile.height));
  std::vector<WaypointType> firstVisit(visits.size());
  for (std::size_t i = 0; i < path.size(); ++i) {
    const std::size_t slot = slotOf(path[i]);
    const WaypointType due = dueType(path, i);
    if (++visits[slot] == 1) {
      firstVisit[slot] = due;
    } else if (visits[slot] > 2 || !isStraight(due) || !isStraight(firstVisit[slot]) ||
               due == firstVisit[slot]) {
      return fault(Part::CellPlace, i,
                   say("the path runs into itself at ", path[i].point(),
                       "; it may only go straight across a straight, at a right angle."));
    }
  }
  for (std::size_t i = 0; i < path.size(); ++i) {
    const WaypointType due = dueType(path, i);
    const bool crossing = path[i].type == WaypointType::Cross && visits[slotOf(path[i])] == 2;
    if (path[i].type != due && !crossing) {
      return fault(
          Part::CellType, i,
          say(path[i].point(), " should be ", nameOf(due), ", not ", nameOf(path[i].type), '.'));
    }
  }
  return {};
}

Finding findEndFault(const Tile& tile) {
  if (tile.path.front().x != 0) {
    return fault(Part::CellPlace, 0,
                 say("ENTRY must be on x = 0, not at ", tile.path.front().point(), '.'));
  }
  if (tile.path.back().x != tile.width - 1) {
    return fault(Part::CellPlace, tile.path.size() - 1,
                 say("EXIT must be on x = ", tile.width - 1, ", the last column of a tile ",
                     tile.width, " wide, not at ", tile.path.back().point(), '.'));
  }
  return {};
}

} // namespace

bool isUtf8(std::string_view text) {
  if (isAscii(text)) return true;
  // The JSON writer is a decoder, and leaves U+FFFD like any other.
  return writeJson(text).find("\xEF\xBF\xBD") == std::string::npos;
}

WaypointType typeBetween(Point before, Point cell, Point after) {
  if (before.y == after.y) return WaypointType::StraightH;
  if (before.x == after.x) return WaypointType::StraightV;
  const bool west = std::min(before.x, after.x) < cell.x;
  const bool north = std::min(before.y, after.y) < cell.y;
  if (north) return west ? WaypointType::CornerNW : WaypointType::CornerNE;
  return west ? WaypointType::CornerSW : WaypointType::CornerSE;
}

void inferTypes(std::vector<TileCell>& path) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (path[i].type != WaypointType::Cross) path[i].type = dueType(path, i);
  }
}

Finding findShapeFault(const Tile& tile) {
  for (const auto find : {findHeadFault, findStepFault, findTypeFault, findEndFault}) {
    if (auto found = find(tile)) return found;
  }
  return {};
}

Finding findArtFault(const Tile& tile) {
  if (tile.art.empty()) return {};
  const auto height = static_cast<std::size_t>(tile.height);
  if (tile.art.size() > height) {
    return fault(Part::Art, height,
                 say("the art has ", tile.art.size(), " rows, but the size is only ", height,
                     " high. Notes go after a blank line."));
  }
  for (std::size_t y = 0; y < tile.art.size(); ++y) {
    const std::size_t glyphs = countGlyphs(tile.art[y]);
    if (hasControlCharacter(tile.art[y])) {
      return fault(Part::Art, y, say("row ", y, " of the art has a tab or control character."));
    }
    if (glyphs > static_cast<std::size_t>(tile.width)) {
      return fault(Part::Art, y,
                   say("row ", y, " of the art has ", glyphs, " characters, but the size is only ",
                       tile.width, " wide."));
    }
  }
  const ArtGrid art(tile);
  for (const TileCell& cell : tile.path) {
    if (art.at(cell.point()) != emptyGlyph) continue;
    return fault(Part::Art, std::min(static_cast<std::size_t>(cell.y), tile.art.size() - 1),
                 say("the art is empty at ", cell.point(), ", which is on the path."));
  }
  return {};
}

} // namespace tilewright
