#include "tilewright/formats/amazeing/config.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/amazeing/settings.hpp"
#include "tilewright/formats/amazeing/syntax.hpp"
#include "tilewright/generators/maze/lattice.hpp"
#include "tilewright/generators/maze/logo.hpp"
#include "tilewright/generators/maze/maze.hpp"
#include "tilewright/generators/maze/stencil.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using namespace amazeing;

constexpr std::string_view logoText = "42";
constexpr int loopsWhenImperfect = 2;

/// Whether `word` is in a list that has a space on both sides of each.
bool isAmong(std::string_view word, std::string_view list) {
  return list.find(say(' ', word, ' ')) != std::string_view::npos &&
         word.find(' ') == std::string_view::npos;
}

int readSide(const Setting& setting) {
  const std::optional<int> side = parseWhole(setting.value);
  if (side && *side >= 1) return *side;
  const bool isDigits = setting.value.find_first_not_of("0123456789") == std::string_view::npos;
  if (!side && isDigits && !setting.value.empty()) {
    setting.fail(say(setting.key, " is past the limit of ", maxCells, " cells a level."),
                 ErrorCode::Limit);
  }
  setting.refuse("a whole number of at least 1");
}

Point readCell(const Setting& setting, const MazeOptions& options) {
  const std::optional<Point> cell = parsePoint(setting.value);
  if (!cell) setting.refuse("x,y");
  const std::string complaint = outOfBounds(setting.key, *cell, options.columns, options.rows);
  if (!complaint.empty()) setting.fail(complaint);
  return *cell;
}

bool readFlag(const Setting& setting) {
  const std::string word = lowerCase(setting.value);
  if (isAmong(word, " true yes on 1 ")) return true;
  if (isAmong(word, " false no off 0 ")) return false;
  setting.refuse("True or False");
}

std::string readOutputFile(const Setting& setting) {
  const std::string_view path = setting.value;
  bool leaves = path.find_first_of("/\\~") == 0 || path.find(':') == 1;
  int depth = 0;
  std::string_view part;
  for (std::size_t from = 0; from <= path.size(); from += part.size() + 1) {
    part = path.substr(from, path.find_first_of("/\\", from) - from);
    if (!part.empty() && part != ".") depth += part == ".." ? -1 : 1;
    leaves = leaves || depth < 0;
  }
  if (leaves) setting.refuse("a relative path that stays inside the working folder");
  if (part.empty() || part == "." || part == "..") setting.refuse("the name of a file");
  return std::string(path);
}

/// Lower case without spaces and punctuation: "Hunt-and-Kill" is "huntandkill".
std::string bareWord(std::string_view text) {
  std::string word = lowerCase(text);
  std::erase_if(word, [](char letter) {
    return std::string_view(" \t_-'&").find(letter) != std::string_view::npos;
  });
  return word;
}

MazeAlgorithm readAlgorithm(const Setting& setting, std::vector<std::string>& notes) {
  // In the order of MazeAlgorithm.
  constexpr std::array<std::string_view, 6> spellings{
      " auto default none dfs rb backtrack backtracker backtracking recursivebacktracker "
      "recursivebacktracking depthfirst depthfirstsearch iterativedfs ",
      " prim prims ",
      " kruskal kruskals ",
      " wilson wilsons ",
      " growingtree ",
      " huntandkill huntkill hak "};
  const std::string word = bareWord(setting.value);
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    if (word.empty() || isAmong(word, spellings[i])) return static_cast<MazeAlgorithm>(i);
  }
  // A short word near a name is more likely another algorithm, as bfs is, than a slip.
  constexpr std::size_t shortestSlip = 6;
  const std::string_view meant = nearestName(word, mazeAlgorithmNames);
  if (meant.empty() || word.size() < shortestSlip) {
    setting.refuse(listAlternatives(mazeAlgorithmNames));
  }
  notes.push_back(errorInFile(setting.file, setting.line,
                              say("there is no algorithm ", quote(setting.value), ". Did you mean ",
                                  meant, "? That is used."))
                      .message);
  return static_cast<MazeAlgorithm>(std::ranges::find(mazeAlgorithmNames, meant) -
                                    mazeAlgorithmNames.begin());
}

/// The centre, and each corner with the two cells that make it a corridor.
void addCentreAndCorners(std::vector<Point>& cells, int columns, int rows) {
  cells.push_back({columns / 2, rows / 2});
  for (const int x : {0, columns - 1}) {
    for (const int y : {0, rows - 1}) {
      cells.push_back({x, y});
      for (const Point step : sideSteps) cells.push_back(Point{x, y} + step);
    }
  }
}

void placeLogo(MazeOptions& options, std::span<const Point> keepOpen,
               std::vector<std::string>& notes) {
  const Grid shape = filledGrid(options.columns, options.rows, Floor);
  const Grid logo = maze::stencil(logoText);
  if (const std::optional<Point> at = maze::findLogoPlace(shape, logo, keepOpen)) {
    options.logo = logoText;
    options.logoAt = maze::toLevel(*at);
    return;
  }
  notes.push_back(
      say("The 42 logo is left out: ",
          maze::hasRoomFor(shape, logo)
              ? "no place for it is clear of the entry and exit and keeps the rules."
              : say("it needs ", logo.width + 2, " x ", logo.height + 2,
                    " cells, and the maze has ", shape.width, " x ", shape.height, '.')));
}

void readSize(const Settings& settings, MazeOptions& options) {
  options.columns = readSide(settings[Key::Width]);
  options.rows = readSide(settings[Key::Height]);
  if ((2.0 * options.columns + 1) * (2.0 * options.rows + 1) <= maxCells) return;
  settings[options.columns >= options.rows ? Key::Width : Key::Height].fail(
      say("WIDTH x HEIGHT is ", options.columns, " x ", options.rows,
          ", which with its walls is past the limit of ", maxCells, " cells a level."),
      ErrorCode::Limit);
}

} // namespace

MazeConfig parseMazeConfig(std::string_view text, std::string_view fileName) {
  const Settings settings = readSettings(text, fileName);
  MazeConfig config;
  MazeOptions options;
  readSize(settings, options);
  const Point entry = readCell(settings[Key::Entry], options);
  const Point exit = readCell(settings[Key::Exit], options);
  if (entry == exit)
    settings[Key::Exit].fail(say("ENTRY and EXIT must differ; both are ", exit, '.'));
  options.start = maze::toLevel(entry);
  options.exit = maze::toLevel(exit);
  config.outputFile = readOutputFile(settings[Key::OutputFile]);
  options.algorithm = readAlgorithm(settings[Key::Algorithm], config.notes);

  std::vector<Point> keepOpen{entry, exit};
  if (!readFlag(settings[Key::Perfect])) {
    if ((options.columns - 1) * (options.rows - 1) < loopsWhenImperfect) {
      settings[Key::Perfect].fail(say("PERFECT=False needs two loops, and ", options.columns, " x ",
                                      options.rows, " is too small. The smallest size is 3 x 2."),
                                  ErrorCode::Impossible);
    }
    options.braid = 1;
    options.minLoops = loopsWhenImperfect;
    addCentreAndCorners(keepOpen, options.columns, options.rows);
  }
  placeLogo(options, keepOpen, config.notes);

  config.options = writeOptions(options);
  const std::string_view seed = settings[Key::Seed].value;
  if (seed.size() > maxSeedBytes) {
    failInFile(fileName, settings[Key::Seed].line,
               say("SEED is past the limit of ", maxSeedBytes, " bytes."), ErrorCode::Limit);
  }
  config.options.set("seed", seed.empty() || lowerCase(seed) == "none" ? Value() : Value(seed));
  return config;
}

} // namespace tilewright
