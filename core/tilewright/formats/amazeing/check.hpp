#pragma once

#include "tilewright/base/write.hpp"

namespace tilewright {

enum class HexRule { Walls, Border, Ends, Connected, OpenBlock, Path, Shortest };

inline constexpr std::array<std::string_view, 7> hexRuleNames{
    "walls", "border", "ends", "connected", "open-block", "path", "shortest"};
constexpr std::span<const std::string_view> namesOf(HexRule /*tag*/) { return hexRuleNames; }

/// The first place where one rule is broken.
struct HexFault {
  HexRule rule = HexRule::Walls;
  std::string message{}; ///< Begins with the file and line.
  int line = 0;
  Point cell{};  ///< In maze cells, as the file counts them.
  int count = 1; ///< How many walls, cells or blocks break the rule.

  static void fields(auto& self, auto& field) {
    field("rule", self.rule);
    field("message", self.message);
    field("line", self.line);
    field("cell", self.cell);
    field("count", self.count);
  }
};

/// A wall that either side calls closed counts as closed. Lengths are in maze cells.
struct HexReport {
  std::vector<HexFault> faults{};
  int columns = 0;
  int rows = 0;
  int closedCells = 0; ///< F cells, which are taken to be the logo.
  int loops = 0;       ///< In the part that the entry reaches.
  int deadEnds = 0;    ///< In that part too.
  std::optional<int> statedLength{};
  std::optional<int> shortestLength{};

  static void fields(auto& self, auto& field) {
    field("faults", self.faults);
    field("columns", self.columns);
    field("rows", self.rows);
    field("closedCells", self.closedCells);
    field("loops", self.loops);
    field("deadEnds", self.deadEnds);
    field("statedLength", self.statedLength);
    field("shortestLength", self.shortestLength);
  }
};

/// Holds a hex file against the exercise's rules, in time linear in its size. A file with no path
/// breaks none. Throws `invalid-input` only for text that cannot be read as this format.
HexReport checkHex(std::string_view text, std::string_view fileName = {});

} // namespace tilewright
