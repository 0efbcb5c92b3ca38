#include "tilewright/formats/level_json.hpp"

#include "tilewright/base/json.hpp"
#include "tilewright/base/text_file.hpp"
#include "tilewright/generators/generate.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr std::string_view formatName = "tilewright-level";

/// Counts commas, which can only overstate the values.
void checkValueCount(std::string_view text, std::string_view fileName) {
  if (countOf(text, ',') <= maxJsonValues) return;
  failPastLimit(fileName, "JSON", maxJsonValues, "values");
}

/// Refuses a level that is too large before its cells are read.
void checkSizeSoFar(const Value& file, std::string_view fileName) {
  if (!file["width"].isNumber() || !file["height"].isNumber()) return;
  const double cells = file["width"].number() * file["height"].number();
  checkCellsInFile(static_cast<std::int64_t>(std::clamp(cells, 0.0, maxCells + 1.0)), fileName);
}

List rowsOfDigits(const Grid& grid) {
  List rows;
  for (int y = 0; y < grid.height; ++y) {
    const std::uint8_t* cell = &grid.cells[grid.indexOf({0, y})];
    std::string row(static_cast<std::size_t>(grid.width), '0');
    for (char& digit : row) digit = static_cast<char>('0' + *cell++);
    rows.emplace_back(std::move(row));
  }
  return rows;
}

Bytes cellsOfRows(const List& rows, const Value& width) {
  const Place place{"cells"};
  const int rowSize = fromValue<int>(width, "width");
  Bytes cells;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const auto* row = rows[y].as<std::string>();
    if (row == nullptr || std::ssize(*row) != rowSize) {
      place.item(y).refuse(rows[y], say("a string of ", rowSize, " digits"));
    }
    std::uint8_t largest = 0;
    cells.resize(cells.size() + row->size());
    const char* digit = row->data();
    for (std::uint8_t& cell : std::span(cells).last(row->size())) {
      cell = static_cast<std::uint8_t>(*digit++ - '0');
      largest = std::max(largest, cell);
    }
    if (largest > Ground) place.item(y).refuse(rows[y], "digits from 0 to 4");
  }
  return cells;
}

/// `JSON.stringify` writes a typed array as an object whose keys count up.
Value asList(const Value& value) {
  if (!value.isObject()) return value;
  List items;
  for (const Member& member : value.members()) {
    if (member.key != say(items.size())) return value;
    items.push_back(member.value);
  }
  return items;
}

void checkHeader(const Value& file) {
  if (!file.isObject()) Place{"the JSON"}.refuse(file, "a level or a recipe");
  if (file["layers"].isList()) Place{"this"}.fail("is a Tiled map, which is written but not read.");
  if (file["format"].isAbsent()) return;
  if (file["format"] != formatName) Place{"format"}.refuse(file["format"], formatName);
  const Value& version = file["version"];
  if (version == levelJsonVersion) return;
  if (!version.isNumber() || version.number() < levelJsonVersion) {
    Place{"version"}.refuse(version, say(levelJsonVersion));
  }
  Place{"the level"}.fail(say("has version ", version.number(),
                              ", but this Tilewright reads up to version ", levelJsonVersion,
                              ". Upgrade Tilewright to open it."));
}

Level levelOf(Value file) {
  checkHeader(file);
  const auto has = [&file](std::string_view key) { return !file[key].isAbsent(); };
  if (!has("cells") && (has("generator") || has("source") || has("options"))) {
    return generate(fromValue<Recipe>(file, "recipe"));
  }
  const List* rows = file["cells"].as<List>();
  const bool hasRows = rows != nullptr && !rows->empty() && rows->front().isText();
  file.set("cells", hasRows ? cellsOfRows(*rows, file["width"]) : asList(file["cells"]));
  if (Value graph = file["roomGraph"]; graph.isObject()) {
    graph.set("depths", asList(graph["depths"]));
    file.set("roomGraph", std::move(graph));
  }
  auto level = fromValue<Level>(file, "level");
  if (!level.recipe.isAbsent()) fromValue<Recipe>(level.recipe, "recipe");
  return level;
}

} // namespace

std::string writeLevelJson(const Level& level, const FormatOptions& /*options*/) {
  Value file;
  file.set("format", formatName);
  file.set("version", levelJsonVersion);
  Value fields = toValue(level);
  for (auto& [key, value] : *fields.as<Object>()) file.set(key, std::move(value));
  file.set("cells", rowsOfDigits(level));
  std::string text = writeJson(file, 2);
  text += '\n';
  // What could not be read back is not written.
  checkReadable(text, {});
  checkValueCount(text, {});
  return text;
}

bool looksLikeJson(std::string_view text) { return firstContent(text).starts_with('{'); }

Level readLevelJson(std::string_view text, std::string_view fileName) {
  checkValueCount(text, fileName);
  Value file = parseJson(text, fileName, checkSizeSoFar);
  try {
    return levelOf(std::move(file));
  } catch (const Error& error) {
    const bool isBadOption = error.code == ErrorCode::InvalidOption;
    failInFile(fileName, 0, error.message, isBadOption ? ErrorCode::InvalidInput : error.code);
  }
}

} // namespace tilewright
