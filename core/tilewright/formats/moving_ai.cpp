#include "tilewright/formats/moving_ai.hpp"

#include "tilewright/base/text_file.hpp"

#include <charconv>

namespace tilewright {
namespace {

constexpr std::uint8_t unknown = 0xFF;

constexpr std::array<std::uint8_t, 256> cellOfByte = [] {
  std::array<std::uint8_t, 256> cells{};
  cells.fill(unknown);
  for (const unsigned char byte : std::string_view(".GSgs")) cells[byte] = Floor;
  for (const unsigned char byte : std::string_view("@OTWotw")) cells[byte] = Wall;
  return cells;
}();

class MapReader {
public:
  MapReader(std::string_view text, std::string_view fileName)
      : lines(linesOfPicture(text, fileName)), fileName(fileName) {}

  Level read() {
    readHeader();
    Grid grid{width, height};
    for (int y = 0; y < height; ++y) {
      const std::string_view row = nextLine();
      if (row.empty()) fail(say("the map ends after ", y, " of its ", height, " rows."));
      addRow(row, grid.cells);
    }
    if (!nextLine().empty()) fail(say("the map has more rows than its height of ", height, '.'));
    return Level(std::move(grid));
  }

private:
  [[noreturn]] void fail(std::string_view cause) const {
    failInFile(fileName, static_cast<int>(linesRead), cause);
  }

  /// The next that is not blank; empty at the end.
  std::string_view nextLine() {
    while (linesRead < lines.size()) {
      const std::string_view line = trim(lines[linesRead++]);
      if (!line.empty()) return line;
    }
    return {};
  }

  int side(std::string_view name, std::string_view digits) const {
    int size = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), size);
    if (result.ec == std::errc::result_out_of_range && digits[0] != '-') {
      checkCellsInFile(std::int64_t{maxCells} + 1, fileName);
    }
    if (result.ptr != digits.data() + digits.size() || size < 1) {
      fail(say(name, " must be a whole number of at least 1, not ", quote(digits), '.'));
    }
    return size;
  }

  void readHeader() {
    for (std::string_view line = nextLine();; line = nextLine()) {
      if (line.empty()) fail("the text ends before the line \"map\".");
      const std::string key = lowerCase(line.substr(0, line.find_first_of(" \t")));
      const std::string_view value = trim(line.substr(key.size()));
      if (key == "map" && value.empty()) break;
      if (key == "width" || key == "height") {
        (key == "width" ? width : height) = side(key, value);
      } else if (line.find('=') < line.size()) {
        fail("this is a maze's config, not a level. Make the maze from it first.");
      } else if (key != "type" || lowerCase(value) != "octile") {
        fail(say("expected \"type octile\", height, width or map, not ", quote(line), '.'));
      }
    }
    if (width == 0 || height == 0) {
      fail(say("the ", width == 0 ? "width" : "height", " must be given before \"map\"."));
    }
    checkCellsInFile(std::int64_t{width} * height, fileName);
  }

  void addRow(std::string_view row, Bytes& cells) const {
    const std::size_t first = cells.size();
    cells.resize(first + row.size());
    std::uint8_t* const to = &cells[first];
    for (std::size_t x = 0; x < row.size(); ++x) {
      to[x] = cellOfByte[static_cast<unsigned char>(row[x])];
      if (to[x] != unknown) continue;
      row.remove_prefix(x);
      fail(say(quote(takeGlyph(row)), " in column ", x + 1, " is none of . G S @ O T W."));
    }
    if (std::ssize(row) != width) {
      fail(say("this row has ", row.size(), " cells, but the width is ", width, '.'));
    }
  }

  std::vector<std::string_view> lines;
  std::string_view fileName;
  std::size_t linesRead = 0;
  int width = 0;
  int height = 0;
};

} // namespace

bool looksLikeMovingAi(std::string_view text) {
  const std::string opening = lowerCase(firstContent(text).substr(0, 6));
  return opening.starts_with("type") || opening.starts_with("width") || opening == "height";
}

Level readMovingAi(std::string_view text, std::string_view fileName) {
  return MapReader(text, fileName).read();
}

} // namespace tilewright
