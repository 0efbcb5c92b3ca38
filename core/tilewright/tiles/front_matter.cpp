#include "tilewright/base/json.hpp"
#include "tilewright/tiles/kept.hpp"

#include <algorithm>
#include <charconv>

namespace tilewright {
namespace {

using Kind = YamlNode::Kind;

std::string shown(const YamlNode& node) {
  const bool numeric = !node.text.empty() && node.text.size() < 20 &&
                       node.text.find_first_not_of("-.,0123456789") == std::string::npos;
  if (node.kind == Kind::Scalar) return numeric ? node.text : quote(node.text);
  if (node.kind == Kind::Null) return "an empty value";
  return node.kind == Kind::List ? "a list" : "a map";
}

class FrontMatterReader {
public:
  explicit FrontMatterReader(const TileText& text) : text(text) {}

  Tile read() {
    std::string yaml;
    for (int number = text.opening + 1; number < text.closing; ++number) {
      const std::string_view line = text.line(number);
      yaml += trim(line).empty() ? "" : line;
      yaml += '\n';
    }
    root = parseYaml(yaml, text.file, text.opening + 1);
    if (root.kind != Kind::Map) {
      text.fail(text.opening + 1, "the front matter must hold the keys title, path and size.");
    }
    readTitle();
    readPath();
    readSize();
    readWeight();
    if (const auto fault = findShapeFault(tile))
      text.fail(lineOf(*fault), fault->cause, fault->code);
    keepForeignYaml(text, {root, *cells, *size}, tile);
    return std::move(tile);
  }

private:
  /// The value of a key in any letter case. It is given its key's line, which an empty one lacks.
  YamlNode* find(YamlNode& map, std::string_view name) const {
    YamlNode* found = nullptr;
    for (std::size_t i = 0; i < map.children.size(); i += 2) {
      const YamlNode& key = map.children[i];
      if (lowerCase(key.text) != name) continue;
      if (found != nullptr) text.fail(key.line, say(name, " is given twice."));
      found = &map.children[i + 1];
      found->line = key.line;
    }
    return found;
  }

  YamlNode& need(YamlNode& map, std::string_view name, std::string_view owner) const {
    if (YamlNode* found = find(map, name)) return *found;
    for (std::size_t i = 0; i < map.children.size(); i += 2) {
      const YamlNode& key = map.children[i];
      if (name.size() > 1 && !nearestName(key.text, {&name, 1}).empty()) {
        text.fail(key.line,
                  say(owner, " has no ", name, ". Is ", quote(key.text), " meant to be it?"));
      }
    }
    text.fail(map.line, say(owner, " has no ", name, '.'));
  }

  /// Digits only. YAML readers disagree on whether 010 is eight or ten, so it is refused.
  int wholeNumber(YamlNode& map, std::string_view name, std::string_view owner) const {
    const YamlNode& node = need(map, name, owner);
    std::string_view digits = trim(node.text);
    if (digits.starts_with('+')) digits.remove_prefix(1);
    int value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, problem] =
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const std::string_view rest(end, static_cast<std::size_t>(last - end));
    const bool onlyZerosFollow =
        rest.empty() ||
        (rest[0] == '.' && rest.find_first_not_of('0', 1) == std::string_view::npos);
    if (problem == std::errc::result_out_of_range) {
      text.fail(node.line, say(name, " is ", shown(node), "; the limit is ", maxTileSide, '.'),
                ErrorCode::Limit);
    }
    if (problem != std::errc() || !onlyZerosFollow) {
      text.fail(node.line, say(shown(node), " is not a whole number, which ", name, " must be."));
    }
    if (digits[0] == '0' && value > 7) {
      text.fail(node.line,
                say(name, " is ", shown(node), ", which some programs read as octal. Write ", value,
                    " with no leading zero."));
    }
    return value;
  }

  WaypointType waypointType(const YamlNode& node) const {
    const std::string typed = lowerCase(trim(node.text));
    for (std::size_t i = 0; i < waypointTypeNames.size(); ++i) {
      if (typed == lowerCase(waypointTypeNames[i])) return static_cast<WaypointType>(i);
    }
    text.fail(node.line, say(shown(node), " is not a type; the types are ",
                             listAlternatives(waypointTypeNames), '.'));
  }

  void readTitle() {
    const bool fromFile = find(root, "title") == nullptr && !text.file.empty();
    if (fromFile) {
      tile.title = titleFromFileName(text.file);
      return;
    }
    const YamlNode& title = need(root, "title", "the tile");
    if (title.kind != Kind::Scalar) {
      text.fail(title.line,
                say("the title must be text, not ", shown(title), ". Put it in quotes."));
    }
    tile.title = title.text;
    while (tile.title.ends_with('\n')) tile.title.pop_back();
  }

  void readPath() {
    YamlNode& path = need(root, "path", "the tile");
    if (path.kind != Kind::List) {
      text.fail(path.line, say("path must be a list of cells, each starting with a dash, not ",
                               shown(path), '.'));
    }
    for (YamlNode& item : path.children) {
      if (item.kind != Kind::Map) {
        text.fail(std::min(item.line, text.closing - 1),
                  say("a cell of the path must have x, y and type, not be ", shown(item), '.'));
      }
      TileCell& cell = tile.path.emplace_back();
      cell.x = wholeNumber(item, "x", "this cell");
      cell.y = wholeNumber(item, "y", "this cell");
      cell.type = waypointType(need(item, "type", "this cell"));
    }
    cells = &path.children;
  }

  void readSize() {
    size = &need(root, "size", "the tile");
    const int line = size->line;
    if (size->kind == Kind::List && size->children.size() == 1) size = size->children.data();
    if (size->kind != Kind::Map) text.fail(line, "size must be a list holding one map of x and y.");
    tile.width = wholeNumber(*size, "x", "size");
    tile.height = wholeNumber(*size, "y", "size");
  }

  void readWeight() {
    const YamlNode* weight = find(root, "weight");
    if (weight == nullptr) return;
    const std::string_view typed = trim(weight->text);
    try {
      const Value number = parseJson(typed.starts_with('.') ? say('0', typed) : typed);
      tile.weight = fromValue<double>(number, "weight");
    } catch (const Error&) {
      text.fail(weight->line,
                say("weight must be a number such as 0.5 or 3, not ", shown(*weight), '.'));
    }
  }

  int lineOf(const TileFault& fault) {
    using Part = TileFault::Part;
    if (fault.part == Part::CellPlace) return (*cells)[fault.index].line;
    const YamlNode* node = find(root, "path");
    if (fault.part == Part::CellType) node = find((*cells)[fault.index], "type");
    if (fault.part == Part::Title) node = find(root, "title");
    if (fault.part == Part::Size) node = size;
    if (fault.part == Part::Weight) node = find(root, "weight");
    return node == nullptr ? text.opening : node->line;
  }

  const TileText& text;
  YamlNode root;
  std::vector<YamlNode>* cells = nullptr;
  YamlNode* size = nullptr;
  Tile tile;
};

} // namespace

Tile readFrontMatter(const TileText& text) {
  try {
    return FrontMatterReader(text).read();
  } catch (const Error& error) {
    if (error.code == ErrorCode::InvalidInput) refuseSlips(text);
    throw;
  }
}

} // namespace tilewright
