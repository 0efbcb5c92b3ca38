#include "tilewright/formats/format.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/amazeing/hex.hpp"
#include "tilewright/formats/csv.hpp"
#include "tilewright/formats/level_json.hpp"
#include "tilewright/formats/moving_ai.hpp"
#include "tilewright/formats/svg/svg_writer.hpp"
#include "tilewright/formats/text/text_reader.hpp"
#include "tilewright/formats/text/text_writer.hpp"
#include "tilewright/formats/tiled/map.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using OptionNames = std::array<std::string_view, 5>;

constexpr OptionNames tiledOptions{"solution", "way", "title", "cellSize", "autotile"};

struct Format {
  std::string_view name;
  std::string_view extension;
  std::string_view help;
  std::string (*write)(const Level& level, const FormatOptions& options) = nullptr;
  OptionNames options{}; ///< Those that `write` takes.
  Level (*read)(std::string_view text, std::string_view fileName) = nullptr;
  bool (*recognises)(std::string_view text) = nullptr;

  static void fields(const Format& self, auto& field) {
    field("name", self.name);
    field("help", self.help);
    field("extension", self.extension);
    field("reads", self.read != nullptr);
    field("writes", self.write != nullptr);
  }
};

// Text is told by content in this order.
constexpr std::array formats{
    Format{"text", "txt", "A character a cell.", writeText, {"solution", "way"}, readText},
    Format{"json",
           "json",
           "The whole level, with its recipe.",
           writeLevelJson,
           {},
           readLevelJson,
           looksLikeJson},
    Format{"svg", "svg", "A picture.", writeSvg, {"solution", "way", "print", "title", "cellSize"}},
    Format{"tmj", "tmj", "A Tiled map in JSON, as Phaser loads it.", writeTmj, tiledOptions},
    Format{"tmx", "tmx", "A Tiled map in XML.", writeTmx, tiledOptions},
    Format{
        "map", "map", "A Moving AI benchmark map.", nullptr, {}, readMovingAi, looksLikeMovingAi},
    Format{"hex",
           "hex",
           "An A-Maze-ing maze, a hex digit a maze cell.",
           [](const Level& level, const FormatOptions& /*options*/) { return writeHex(level); },
           {},
           readHex,
           looksLikeHex},
    Format{"csv", "csv", "The cells' values alone.", writeCsv, {}, readCsv, looksLikeCsv},
};

enum class Use { Read, Write };

const Format& formatFor(Use use, std::string_view name) {
  std::array<const Format*, formats.size()> able{};
  std::vector<std::string_view> names;
  for (const Format& entry : formats) {
    if (use == Use::Read ? entry.read == nullptr : entry.write == nullptr) continue;
    able[names.size()] = &entry;
    names.push_back(entry.name);
  }
  return *able[readChoice(name, names, Place{"format", ErrorCode::InvalidOption})];
}

void checkOptionsSuit(const Format& entry, const FormatOptions& options) {
  checkOptions(options);
  if (options.title.size() > maxTitleBytes) {
    Place{"title", ErrorCode::InvalidOption}.failPastLimit(maxTitleBytes, "bytes");
  }
  const Value defaults = writeOptions(FormatOptions{});
  const Value given = writeOptions(options);
  for (const auto& [key, value] : given.members()) {
    const auto takesIt = [&key = key](const Format& each) {
      return std::ranges::find(each.options, key) != each.options.end();
    };
    if (value == defaults[key] || takesIt(entry)) continue;
    std::vector<std::string_view> names;
    for (const Format& other : formats) {
      if (takesIt(other)) names.push_back(other.name);
    }
    throw Error(ErrorCode::InvalidOption,
                say(key, " is for the format ", listAlternatives(names), ", not ", entry.name, '.'),
                key);
  }
}

} // namespace

std::string format(const Level& level, std::string_view name, const FormatOptions& options) {
  const Format& entry = formatFor(Use::Write, name);
  checkOptionsSuit(entry, options);
  checkLevel(level);
  return entry.write(level, options);
}

void ParseOptions::declare(OptionVisitor& option) {
  option(fileName, {.name = "fileName", .help = "Named in error messages."});
}

Level parse(std::string_view text, std::string_view name, const ParseOptions& options) {
  checkReadable(text, options.fileName);
  const Format& entry = formatFor(Use::Read, name.empty() ? detectFormat(text) : name);
  return entry.read(text, options.fileName);
}

std::string_view detectFormat(std::string_view text) {
  text = firstContent(text);
  for (const Format& entry : formats) {
    if (entry.recognises != nullptr && entry.recognises(text)) return entry.name;
  }
  return "text";
}

Value describeFormats() {
  List described;
  for (const Format& entry : formats) {
    described.push_back(toValue(entry));
  }
  return described;
}

} // namespace tilewright
