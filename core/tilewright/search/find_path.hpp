#pragma once

#include "tilewright/base/options.hpp"
#include "tilewright/base/trace.hpp"

namespace tilewright {

/// Whether a way may step diagonally. `NoCutting` needs both cells beside the step to be walkable.
enum class Diagonals { Never, NoCutting, Always };

inline constexpr std::array<std::string_view, 3> diagonalsNames{"never", "noCutting", "always"};
constexpr std::span<const std::string_view> namesOf(Diagonals /*tag*/) { return diagonalsNames; }

/// `AStar` finds the cheapest way, `Bfs` one with the fewest steps and `Dfs` any way.
enum class SearchAlgorithm { AStar, Bfs, Dfs };

inline constexpr std::array<std::string_view, 3> searchAlgorithmNames{"astar", "bfs", "dfs"};
constexpr std::span<const std::string_view> namesOf(SearchAlgorithm /*tag*/) {
  return searchAlgorithmNames;
}

/// Keeps every sum of costs finite.
inline constexpr double maxTerrainCost = 1e100;

struct FindPathOptions {
  Diagonals diagonals = Diagonals::Never;
  SearchAlgorithm algorithm = SearchAlgorithm::AStar;
  /// One a cell, from 0. A step costs its length, 1 or √2, times the cost of the cell it enters.
  std::optional<Doubles> costs{};

  void declare(OptionVisitor& option);
};

struct FoundPath {
  std::vector<Point> points{}; ///< Every cell of the way, both ends included.
  double cost = 0;

  static void fields(auto& self, auto& field) {
    field("points", self.points);
    field("cost", self.cost);
  }
};

/// A way from `from` to `to` over floor and door, or nothing if there is none. One query always
/// gives one answer. Throws `invalid-input` for a malformed grid or an end that is outside it or
/// blocked, and `invalid-option` for costs that are not one a cell, negative or not finite.
/// Time is linear in the cells, times a logarithm for A* with costs.
std::optional<FoundPath> findPath(const Grid& grid, Point from, Point to,
                                  const FindPathOptions& options = {});

struct SearchRecording {
  std::optional<FoundPath> path{};
  std::vector<Point> explored{}; ///< Each cell once, in the order explored.
  Trace trace{};
};

/// What `findPath` gives, with the steps that found it.
SearchRecording recordSearch(const Grid& grid, Point from, Point to,
                             const FindPathOptions& options = {});

} // namespace tilewright
