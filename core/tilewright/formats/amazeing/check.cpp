#include "tilewright/formats/amazeing/check.hpp"

#include "tilewright/base/error.hpp"
#include "tilewright/formats/amazeing/hex_file.hpp"
#include "tilewright/search/distances.hpp"

#include <bit>

namespace tilewright {
namespace {

using namespace amazeing;
using namespace maze;

/// Counts the breaches of one rule and keeps the first.
struct Tally {
  int count = 0;
  Point cell{};
  Side side = north;

  void add(Point at, Side onSide = north) {
    if (count++ > 0) return;
    cell = at;
    side = onSide;
  }
};

struct Checker {
  const HexFile& file;
  std::string_view fileName;
  Lattice agreed = file.lattice; ///< After `checkWalls`, with each doubtful wall closed.
  HexReport report{.columns = agreed.columns, .rows = agreed.rows};

  Sides openSides(Point cell) const { return agreed.cells[agreed.indexOf(cell)]; }
  bool isLogo(Point cell) const { return file.lattice.cells[agreed.indexOf(cell)] == 0; }

  void fault(HexRule rule, int line, Point cell, std::string_view cause, int count = 1) {
    report.faults.push_back({rule, errorInFile(fileName, line, cause).message, line, cell, count});
  }

  void fault(HexRule rule, const Tally& tally, std::string_view cause, std::string_view things) {
    if (tally.count == 0) return;
    fault(rule, file.rowLines[tally.cell.y], tally.cell,
          tally.count == 1 ? say(cause) : say(cause, ' ', tally.count, ' ', things, " in all."),
          tally.count);
  }

  void checkWalls() {
    Tally disagreeing;
    Tally gaps;
    for (Point cell; cell.y < agreed.rows; ++cell.y) {
      for (cell.x = 0; cell.x < agreed.columns; ++cell.x) {
        if (isLogo(cell)) ++report.closedCells;
        for (Side side = north; side <= west; ++side) {
          const bool isGap = file.isOpen(cell, side) && !file.contains(cell + sideSteps[side]);
          if (!isGap && !file.isOpenOnOneSide(cell, side)) continue;
          (isGap ? gaps : disagreeing).add(cell, side);
          agreed.close(agreed.indexOf(cell), side);
        }
      }
    }
    fault(HexRule::Walls, disagreeing,
          file.describeDisagreement(disagreeing.cell, disagreeing.side), "walls disagree");
    fault(HexRule::Border, gaps,
          say("the outer wall is open to the ", sideNames[gaps.side], " of ", gaps.cell, '.'),
          "gaps");
  }

  void checkBlocks() {
    Tally blocks;
    for (int index = 0; index < agreed.size(); ++index) {
      if (agreed.isOpenBlock(index)) blocks.add(agreed.cellAt(index) - Point{1, 1});
    }
    fault(HexRule::OpenBlock, blocks,
          say("the 3x3 block from ", blocks.cell, " to ", blocks.cell + Point{2, 2},
              " is wholly open."),
          "open blocks");
  }

  /// False if there is no entry to go on from.
  bool checkEnds() {
    if (!file.entry) {
      fault(HexRule::Ends, file.rowLines.back(), {}, "no entry and exit follow the rows.");
      return false;
    }
    const auto [entry, entryLine] = *file.entry;
    const auto [exit, exitLine] = *file.exit;
    if (isLogo(entry)) {
      fault(HexRule::Ends, entryLine, entry, say("the entry ", entry, " is a closed cell."));
      return false;
    }
    if (isLogo(exit) || exit == entry) {
      fault(HexRule::Ends, exitLine, exit,
            say("the exit ", exit, exit == entry ? " is the entry too." : " is a closed cell."));
    }
    return true;
  }

  void checkReach() {
    Grid grid = expand(agreed);
    const Point start = toLevel(file.entry->cell);
    grid[start] = Floor; // It may have lost its only way out to a doubtful wall.
    const Ints steps = distances(grid, start);
    Tally cutOff;
    int passageEnds = 0;
    int reached = 0;
    for (Point cell; cell.y < agreed.rows; ++cell.y) {
      for (cell.x = 0; cell.x < agreed.columns; ++cell.x) {
        if (steps[grid.indexOf(toLevel(cell))] >= 0) {
          ++reached;
          passageEnds += std::popcount(openSides(cell));
          if (std::has_single_bit(openSides(cell))) ++report.deadEnds;
        } else if (!isLogo(cell)) {
          cutOff.add(cell);
        }
      }
    }
    report.loops = passageEnds / 2 - reached + 1;
    const int toExit = steps[grid.indexOf(toLevel(file.exit->cell))];
    if (toExit >= 0) report.shortestLength = toExit / 2;
    fault(HexRule::Connected, cutOff,
          say("cell ", cutOff.cell, " is cut off from the entry",
              toExit < 0 && cutOff.cell != file.exit->cell ? ", and so is the exit." : "."),
          "cells are cut off");
  }

  /// Follows the stated path from `at`, and says why it is invalid if it is.
  std::string follow(Point& at, Point exit) const {
    for (std::size_t step = 0; step < file.path.size(); ++step) {
      const auto letter = static_cast<char>(file.path[step] & ~0x20);
      const auto side = static_cast<Side>(pathLetters.find(letter));
      if (side < 0) return say("letter ", step + 1, " is not N, E, S or W.");
      if ((openSides(at) & only(side)) == 0) {
        return say("step ", step + 1, " goes ", sideNames[side], " from ", at, " through a wall.");
      }
      at = at + sideSteps[side];
    }
    return at == exit ? "" : say("it ends at ", at, ", not at the exit ", exit, '.');
  }

  bool worksCountingFromOne() const {
    Point at = file.entry->cell - Point{1, 1};
    return file.contains(at) && follow(at, file.exit->cell - Point{1, 1}).empty();
  }

  void checkPath() {
    report.statedLength = static_cast<int>(file.path.size());
    Point at = file.entry->cell;
    if (const std::string flaw = follow(at, file.exit->cell); !flaw.empty()) {
      fault(HexRule::Path, file.pathLine, at,
            say("the stated path is invalid: ", flaw,
                worksCountingFromOne() ? " Entry and exit seem to count from 1, not from 0." : ""));
    } else if (report.statedLength != report.shortestLength) {
      fault(HexRule::Shortest, file.pathLine, at,
            say("the stated path is not the shortest: it has ", file.path.size(),
                " steps, and the shortest has ", *report.shortestLength, '.'));
    }
  }
};

} // namespace

HexReport checkHex(std::string_view text, std::string_view fileName) {
  const HexFile file = parseHexFile(text, fileName);
  Checker checker{file, fileName};
  checker.checkWalls();
  checker.checkBlocks();
  if (checker.checkEnds()) {
    checker.checkReach();
    if (file.pathLine > 0) checker.checkPath();
  }
  return std::move(checker.report);
}

} // namespace tilewright
