// Backtracking: join a random tile, and at a dead end take the last one back. A dead joint is
// remembered and never entered again, which makes the search linear instead of exponential. Under
// constraints a LengthTable knows the dead joints beforehand, lengths included. No tile is then
// taken back and a route is cheap, so several are drawn and one with well-spread bends is kept.

#include "tilewright/generators/path/solver.hpp"

#include "tilewright/base/error.hpp"

namespace tilewright::path {
namespace {

/// Without a bound on length a table only saves dead ends, so it must be quick to be worth having.
constexpr std::int64_t quickTableWork = std::int64_t{1} << 20;
constexpr int mostDraws = 24;
constexpr double goodBalance = 0.24;

bool wantsTable(const Course& course) {
  if (course.boundsLength()) return true;
  return (course.goal || course.needsTile) && LengthTable::workFor(course) <= quickTableWork;
}

[[noreturn]] void refuseSize(const Course& course, std::string_view excess, std::int64_t limit) {
  throw Error(ErrorCode::Limit,
              say("A route from ", course.moves().all.size(), " tiles on ", course.frame.width,
                  " x ", course.frame.height, " is past the limit of ", limit, ' ', excess,
                  ". Use a smaller grid or fewer tiles."),
              course.frame.columnsOption());
}

class Solver {
public:
  Solver(const Course& course, const Style& style, std::int64_t patience)
      : course(course), moves(course.moves()), style(style), index(course),
        deadEndsLeft(patience / course.scanWork()) {
    if (wantsTable(course)) {
      table.emplace(course);
      tableWork = LengthTable::workFor(course);
      return;
    }
    if (index.count() > maxJoints) refuseSize(course, "joints", maxJoints);
    dead = Bytes(static_cast<std::size_t>(index.count() / 8 + 1));
  }

  Chain solveFrom(int row, Rng rng, RouteLog* log) {
    if (row < 0 || row >= index.rows || !course.mayStartOn(row)) return {};
    if (!isPromising(course.startOn(row))) return {};
    return backtrack(row, table ? bestDraw(row, rng) : rng, log);
  }

  std::int64_t work() const { return tableWork + scans * course.scanWork(); }
  bool isCutShort() const { return deadEndsLeft < 0; }

private:
  struct Choice {
    const Move* move;
    double weightSoFar;
  };

  bool isPromising(const Joint& joint) const {
    return table ? table->canFinish(joint) : !isDead(index.of(joint));
  }

  bool isDead(std::size_t at) const { return (dead[at / 8] >> at % 8 & 1U) != 0; }
  void markDead(std::size_t at) { dead[at / 8] |= 1U << at % 8; }

  bool isEnd(const Joint& joint) const {
    return joint.column == course.span() && !joint.needsTile && course.mayEndOn(joint.row);
  }

  /// The stream that gives the first well-balanced route, or else the best.
  Rng bestDraw(int row, Rng rng) {
    Rng best = rng;
    double bestBalance = -1;
    for (int draw = 0; draw < mostDraws && bestBalance < goodBalance; ++draw) {
      const Rng stream(rng.next());
      const double balance =
          bendBalance(course.frame, pointsOf(course.frame, backtrack(row, stream, nullptr)));
      if (balance <= bestBalance) continue;
      best = stream;
      bestBalance = balance;
    }
    return best;
  }

  const Move* pick(const Joint& joint, const Steering& steering, Rng& rng) {
    ++scans;
    choices.clear();
    const int targetRow = steering.targetRow(joint);
    double total = 0;
    for (const Move& move : moves.all) {
      if (!moves.joins(joint.edge, move) || !course.fits(move, joint.column, joint.row)) continue;
      if (!isPromising(joint.after(move))) continue;
      total += steering.favour(joint, move, targetRow);
      choices.push_back({&move, total});
    }
    if (choices.empty()) return nullptr;
    const double drawn = rng.fraction() * total;
    for (const Choice& choice : choices) {
      if (drawn < choice.weightSoFar) return choice.move;
    }
    return choices.back().move; // Weights so small that they rounded to 0.
  }

  Chain backtrack(int row, Rng rng, RouteLog* log) {
    const Steering steering(course, table ? &*table : nullptr, style, row, rng);
    Chain chain;
    Joint joint = course.startOn(row);
    while (!isEnd(joint)) {
      if (const Move* move = pick(joint, steering, rng)) {
        chain.push_back({move, joint});
        joint = joint.after(*move);
        if (log != nullptr) log->place(course.frame, chain.back());
        continue;
      }
      markDead(index.of(joint));
      --deadEndsLeft;
      if (chain.empty() || isCutShort()) return {};
      if (log != nullptr) log->takeBack(course.pointOf(joint));
      joint = chain.back().from;
      chain.pop_back();
    }
    return chain;
  }

  const Course& course;
  const MoveSet& moves;
  const Style& style;
  JointIndex index;
  std::int64_t deadEndsLeft;
  std::optional<LengthTable> table;
  Bytes dead; ///< A bit a joint. Used only without a table.
  std::vector<Choice> choices;
  std::int64_t tableWork = 0;
  std::int64_t scans = 0;
};

} // namespace

Bytes possibleSpans(const MoveSet& moves, int most) {
  // A tile gains at most 63 columns, so one word holds which of the last counts were possible.
  std::uint64_t advances = 0;
  for (const Move& move : moves.all) advances |= std::uint64_t{1} << (move.advance - 1);
  Bytes possible(most + 1);
  std::uint64_t recent = 1;
  for (int span = 1; span <= most; ++span) {
    possible[span] = (recent & advances) != 0 ? 1 : 0;
    recent = recent << 1U | possible[span];
  }
  return possible;
}

bool widthsAddUp(const Course& course) {
  return possibleSpans(course.moves(), course.span()).back() != 0;
}

Search searchChain(const Course& course, const Style& style, Rng rng, std::int64_t patience,
                   RouteLog* log) {
  if (course.maxLength < course.span() || !widthsAddUp(course)) return {};
  Solver solver(course, style, patience);
  Chain chain;
  // Starts are tried outwards from the preferred one: 0, +1, -1, +2 and so on.
  const int tries = course.mayMoveStart ? 2 * course.frame.rows() : 1;
  for (int i = 0; i < tries && chain.empty() && !solver.isCutShort(); ++i) {
    chain = solver.solveFrom(course.startRow + (i % 2 == 0 ? -i / 2 : i / 2 + 1), rng, log);
  }
  return {std::move(chain), solver.work(), solver.isCutShort()};
}

bool canEnterGoal(const Course& course) {
  if (!course.goal) return true;
  const int row = course.frame.rowOf(*course.goal);
  for (const Move& move : course.moves().all) {
    const int column = course.span() - move.advance;
    if (column >= 0 && course.fits(move, column, row - move.shift)) return true;
  }
  return false;
}

Chain findChain(const Course& course, Rng rng, RouteLog* log) {
  // The search would learn this only by trying every joint of the grid.
  if (!canEnterGoal(course)) return {};
  Search search = searchChain(course, {}, rng, maxDeadEndWork, log);
  if (search.wasCutShort) refuseSize(course, "operations on dead ends", maxDeadEndWork);
  return std::move(search.chain);
}

bool hasChain(const Course& course) { return !findChain(course, Rng(0), nullptr).empty(); }

} // namespace tilewright::path
