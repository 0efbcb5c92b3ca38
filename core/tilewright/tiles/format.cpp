#include "tilewright/tiles/format.hpp"

#include "tilewright/tiles/parse.hpp"
#include "tilewright/tiles/yaml.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using Kept = std::optional<std::string>;

void addKept(std::string& out, const Kept& kept) {
  if (kept && !kept->empty()) out += say(*kept, '\n');
}

/// An item of a list, with its comments above it and its unknown keys below ours.
void addItem(std::string& out, std::string_view ourKeys, const Kept& kept) {
  std::string otherKeys;
  for (const std::string_view line : splitLines(kept ? *kept : std::string_view())) {
    if (line.starts_with('#')) {
      out += say("  ", line, '\n');
    } else {
      otherKeys += say("    ", line, '\n');
    }
  }
  out += ourKeys;
  out += otherKeys;
}

/// Callers can put anything in the kept YAML, so a file that has some is read back first.
void checkReadsBack(const Tile& tile, const std::string& text, std::string_view name) {
  const bool hasKeptText =
      tile.preamble || tile.extra || tile.sizeExtra || tile.notes ||
      std::ranges::any_of(tile.path, [](const TileCell& cell) { return cell.extra.has_value(); });
  if (!hasKeptText) return;
  const Tile again = parseTile(text, name);
  if (again.title != tile.title || again.weight != tile.weight || again.art != tile.art ||
      again.path.size() != tile.path.size()) {
    throw Error(ErrorCode::InvalidInput, say(name, " would be changed by its preamble or extra."));
  }
}

} // namespace

std::string formatTile(const Tile& given) {
  const Tile tile = completeTile(given);
  std::string out = "---\n";
  addKept(out, tile.preamble);
  out += say("title: ", yamlText(tile.title), "\npath:\n");
  for (const TileCell& cell : tile.path) {
    addItem(out,
            say("  - x: ", cell.x, "\n    y: ", cell.y, "\n    type: ", nameOf(cell.type), '\n'),
            cell.extra);
  }
  out += "size:\n";
  addItem(out, say("  - x: ", tile.width, "\n    y: ", tile.height, '\n'), tile.sizeExtra);
  if (tile.weight != 1) out += say("weight: ", tile.weight, '\n');
  addKept(out, tile.extra);
  out += "---\n";
  for (const std::string& row : tile.art) out += say(row, '\n');
  if (tile.notes && !tile.notes->empty()) out += say('\n', *tile.notes, '\n');
  const std::string name = say("The file for the tile ", quote(tile.title));
  if (out.size() > maxTileBytes) {
    throw Error(ErrorCode::Limit,
                say(name, " would be past the limit of ", maxTileBytes / 1024, " KiB."));
  }
  checkReadsBack(tile, out, name);
  return out;
}

} // namespace tilewright
