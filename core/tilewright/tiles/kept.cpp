// yaml-cpp drops comments, so they are taken from the file's own lines. An unknown key at the top
// owns every line up to the next key; any other is written anew on one line.

#include "tilewright/tiles/kept.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using Kept = std::optional<std::string>;

constexpr std::array<std::string_view, 4> tileKeys{"title", "path", "size", "weight"};
constexpr std::array<std::string_view, 3> cellKeys{"x", "y", "type"};
constexpr std::array<std::string_view, 2> sizeKeys{"x", "y"};

bool isOneOf(const YamlNode& key, std::span<const std::string_view> names) {
  return std::ranges::find(names, lowerCase(key.text)) != names.end();
}

void keepEntry(Kept& kept, const YamlNode& map, std::size_t keyAt) {
  keepLine(kept, say(yamlFlow(map.children[keyAt]), ": ", yamlFlow(map.children[keyAt + 1])));
}

void keepUnknownKeys(Kept& kept, const YamlNode& map, std::span<const std::string_view> ours) {
  for (std::size_t i = 0; i < map.children.size(); i += 2) {
    if (!isOneOf(map.children[i], ours)) keepEntry(kept, map, i);
  }
}

void keepComments(const TileText& text, Kept& kept, int first, int end) {
  for (int number = first; number < end; ++number) {
    const std::string_view comment = yamlComment(text.line(number));
    if (!comment.empty()) keepLine(kept, comment);
  }
}

/// Where the comments and blank lines that lead up to `line` begin, but not before `least`.
int leadIn(const TileText& text, int line, int least) {
  for (; line > least; --line) {
    const std::string_view above = trim(text.line(line - 1));
    if (!above.empty() && !above.starts_with('#')) break;
  }
  return std::max(line, least);
}

void keepPathComments(const TileText& text, const std::vector<YamlNode>& cells, int first, int end,
                      Tile& tile) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int next =
        i + 1 < cells.size() ? std::min(end, leadIn(text, cells[i + 1].line, first)) : end;
    keepComments(text, tile.path[i].extra, first, next);
    first = next;
  }
}

/// Whether these lines mean the entry at `keyAt` between keys of ours too, as they will be written.
/// The parser lets some odd lines pass in one place and not in another.
bool standsAlone(const TileText& text, int first, int end, const YamlNode& map,
                 std::size_t keyAt) try {
  std::string probe = "title: a\n";
  for (int number = first; number < end; ++number) probe += say(text.line(number), '\n');
  const std::vector<YamlNode> read = parseYaml(probe + "size: a\n", {}, 1).children;
  return read.size() == 6 && yamlFlow(read[2]) == yamlFlow(map.children[keyAt]) &&
         yamlFlow(read[3]) == yamlFlow(map.children[keyAt + 1]);
} catch (const Error&) {
  return false;
}

} // namespace

void keepForeignYaml(const TileText& text, const TileYaml& yaml, Tile& tile) {
  const auto& [root, cells, size] = yaml;
  const auto& entries = root.children;
  Kept* kept = &tile.preamble;
  int first = text.opening + 1;
  for (std::size_t i = 0; i < entries.size(); i += 2) {
    const YamlNode& key = entries[i];
    const int end = std::max(first, i + 2 < entries.size() ? entries[i + 2].line : text.closing);
    const int body = std::clamp(key.line, first, end);
    keepComments(text, *kept, first, body);
    if (isOneOf(key, tileKeys)) {
      kept = &tile.extra;
      first = leadIn(text, end, body);
      const std::string name = lowerCase(key.text);
      if (name == "path") {
        keepPathComments(text, cells, body, first, tile);
      } else {
        keepComments(text, name == "size" ? tile.sizeExtra : *kept, body, first);
      }
      continue;
    }
    if (key.startsLine && !root.flow && !root.hasAlias && standsAlone(text, body, end, root, i)) {
      for (int number = body; number < end; ++number) keepLine(*kept, text.line(number));
    } else {
      keepComments(text, *kept, body, end);
      keepEntry(*kept, root, i);
    }
    first = end;
  }
  keepComments(text, *kept, first, text.closing);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    keepUnknownKeys(tile.path[i].extra, cells[i], cellKeys);
  }
  keepUnknownKeys(tile.sizeExtra, size, sizeKeys);
  finishKept(tile.preamble);
  finishKept(tile.extra);
}

} // namespace tilewright
