#include "tilewright/generators/maze/plan.hpp"

#include "tilewright/generators/maze/algorithms.hpp"
#include "tilewright/generators/maze/logo.hpp"
#include "tilewright/generators/maze/stencil.hpp"
#include "tilewright/search/distances.hpp"

#include <algorithm>

namespace tilewright::maze {
namespace {

Fix resizingMaze(int columns, int rows) { return resizing(columns, rows, "columns", "rows"); }

[[noreturn]] void refuse(ErrorCode code, std::string_view option, std::string message,
                         std::vector<Fix> fixes = {}) {
  fixes.push_back(leavingOut(option));
  throw Error(code, std::move(message), option, std::move(fixes));
}

[[noreturn]] void refusePoint(std::string_view option, Point at, std::string_view complaint,
                              std::vector<Fix> fixes = {}) {
  refuse(ErrorCode::InvalidOption, option, say(option, ' ', at, ' ', complaint), std::move(fixes));
}

void checkSize(const MazeOptions& options) {
  const int columns = options.columns;
  const int rows = options.rows;
  const std::string_view longer = columns >= rows ? "columns" : "rows";
  checkCellCount(std::int64_t{2} * columns + 1, std::int64_t{2} * rows + 1, longer);
  if (columns * rows == 1) {
    throw Error(ErrorCode::Impossible,
                "A maze needs two cells, for its start and exit. The smallest size is 2 x 1.",
                "columns", {resizingMaze(2, 1)});
  }
  if (options.algorithm == MazeAlgorithm::Wilson && std::max(columns, rows) > maxWilsonSide) {
    throw Error(ErrorCode::Limit,
                say(longer, " is past wilson's limit of ", maxWilsonSide,
                    ". Kruskal's mazes look alike and have no such limit."),
                longer);
  }
}

/// The maze cell at a point of the level.
Point cellFor(const Grid& shape, std::string_view option, Point at) {
  const Point last = toLevel({shape.width - 1, shape.height - 1});
  if (at.x > 0 && at.y > 0 && at.x <= last.x && at.y <= last.y && at.x % 2 == 1 && at.y % 2 == 1) {
    return toMaze(at);
  }
  const Point near{std::clamp(at.x, 1, last.x) | 1, std::clamp(at.y, 1, last.y) | 1};
  refusePoint(option, at,
              say("is not a maze cell. Those have an odd x and y, from (1,1) to ", last, '.'),
              {changing(say(option, ' ', near), option, toValue(near))});
}

/// Throws, blaming `option`, unless the floor is two cells or more and in one piece.
void checkInOnePiece(const Grid& shape, std::string_view option) {
  if (std::ranges::count(shape.cells, Floor) < 2) {
    refuse(ErrorCode::Impossible, option,
           say(option, " leaves fewer than the two cells that start and exit need."));
  }
  const auto first = static_cast<int>(std::ranges::find(shape.cells, Floor) - shape.cells.begin());
  const Ints steps = distances(shape, shape.pointAt(first));
  int joined = 0;
  int apart = 0;
  int firstApart = 0;
  for (int index = shape.cellCount() - 1; index >= 0; --index) {
    if (shape.cells[index] != Floor) continue;
    ++(steps[index] >= 0 ? joined : apart);
    if (steps[index] < 0) firstApart = index;
  }
  if (apart == 0) return;
  // The cell to name is the one in the smaller part, which is likelier to be the slip.
  const Point cutOff = shape.pointAt(joined < apart ? first : firstApart);
  refuse(ErrorCode::Impossible, option,
         say(option, " splits the maze: cell ", cutOff, ", at ", toLevel(cutOff),
             " in the level, is cut off from cell ",
             shape.pointAt(joined < apart ? firstApart : first), '.'));
}

Ints stepsToOutside(const Grid& shape) {
  Grid inverse = shape;
  std::vector<Point> edge;
  for (int index = 0; index < shape.cellCount(); ++index) {
    inverse.cells[index] = shape.cells[index] == Masked ? Floor : Wall;
    const Point at = shape.pointAt(index);
    const bool isInner = shape.contains(at - Point{1, 1}) && shape.contains(at + Point{1, 1});
    if (!isInner && shape.cells[index] == Masked) edge.push_back(at);
  }
  return distances(inverse, edge);
}

void applyMask(Plan& plan, const MazeOptions& options) {
  for (int index = 0; index < plan.shape.cellCount(); ++index) {
    if (options.mask->cells[index] != 0) plan.shape.cells[index] = Masked;
  }
  checkInOnePiece(plan.shape, "mask");
  if (options.openings) plan.toOutside = stepsToOutside(plan.shape);
}

Point checkedEnd(const Plan& plan, bool hasOpenings, std::string_view option, Point at) {
  const Point cell = cellFor(plan.shape, option, at);
  if (plan.shape[cell] == Masked) refusePoint(option, at, "is on a masked cell.");
  if (hasOpenings && !plan.outerSide(cell)) {
    refusePoint(option, at, "is not on the border, as it must be with openings.",
                {changing("Make no openings", "openings", false)});
  }
  return cell;
}

/// The first open cell in reading order, or the last if that is the exit.
Point defaultStart(const Plan& plan) {
  const Grid& shape = plan.shape;
  int first = 0;
  while (shape.cells[first] != Floor) ++first;
  if (shape.pointAt(first) != plan.exit) return shape.pointAt(first);
  int last = shape.cellCount() - 1;
  while (shape.cells[last] != Floor) --last;
  return shape.pointAt(last);
}

void placeEnds(Plan& plan, MazeOptions& options) {
  if (options.exit) plan.exit = checkedEnd(plan, options.openings, "exit", *options.exit);
  if (!options.start) options.start = toLevel(defaultStart(plan));
  plan.start = checkedEnd(plan, options.openings, "start", *options.start);
  if (plan.start == plan.exit) refusePoint("exit", *options.exit, "must differ from the start.");
}

void stampWhereAsked(Grid& shape, const Grid& logo, Point logoAt) {
  const Point at = cellFor(shape, "logoAt", logoAt);
  if (!shape.contains(at + Point{logo.width - 1, logo.height - 1})) {
    refusePoint(
        "logoAt", logoAt,
        say("puts the logo, of ", logo.width, " x ", logo.height, " cells, past the edge."));
  }
  stamp(shape, logo, at);
  checkInOnePiece(shape, "logoAt");
}

/// Gives the logo's place in the level.
Point stampNearMiddle(Plan& plan, const Grid& logo, std::string_view text) {
  Grid& shape = plan.shape;
  const Fix larger =
      resizingMaze(std::max(shape.width, logo.width + 2), std::max(shape.height, logo.height + 2));
  if (!hasRoomFor(shape, logo)) {
    refuse(ErrorCode::Impossible, "logo",
           say("The logo ", quote(text), " does not fit in ", shape.width, " x ", shape.height,
               " cells. The smallest size for it is ", logo.width + 2, " x ", logo.height + 2, '.'),
           {larger});
  }
  const std::array ends{plan.start, plan.exit.value_or(plan.start)};
  const std::optional<Point> at = findLogoPlace(shape, logo, ends);
  if (!at) {
    refuse(ErrorCode::GaveUp, "logo",
           say("No place was found for the logo ", quote(text),
               " that is clear of mask, start and exit and keeps the maze in one piece."),
           {resizingMaze(shape.width + 2, shape.height + 2)});
  }
  stamp(shape, logo, *at);
  return toLevel(*at);
}

} // namespace

std::optional<Side> Plan::outerSide(Point cell) const {
  for (const Side side : {north, south, west, east}) {
    const Point next = cell + sideSteps[side];
    if (!shape.contains(next) || (!toOutside.empty() && toOutside[shape.indexOf(next)] >= 0)) {
      return side;
    }
  }
  return {};
}

Plan makePlan(MazeOptions& options) {
  checkSize(options);
  Plan plan{.shape = filledGrid(options.columns, options.rows, Floor)};
  if (options.mask) applyMask(plan, options);

  const std::string_view text = trim(options.logo);
  if (options.logoAt) {
    if (text.empty()) refusePoint("logoAt", *options.logoAt, "is given without a logo.");
    stampWhereAsked(plan.shape, stencil(text), *options.logoAt);
  }
  placeEnds(plan, options);
  if (!options.logoAt && !text.empty()) options.logoAt = stampNearMiddle(plan, stencil(text), text);
  return plan;
}

} // namespace tilewright::maze
