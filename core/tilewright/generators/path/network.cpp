// Lay the routes one after another, each a search among those before it. If one finds no way, start
// over in another order. The first layouts roam the whole map and keep a cell clear between routes;
// later ones keep to their own lanes, then wind less and may touch. Every other layout also treats
// each route that is still waiting as a straight line, so that none is walled in.

#include "tilewright/generators/path/network.hpp"

#include "tilewright/generators/path/offers.hpp"
#include "tilewright/generators/path/refusal.hpp"
#include "tilewright/generators/path/solver.hpp"

#include <numeric>

namespace tilewright::path {
namespace {

constexpr int roamingStages = 12;
constexpr int clearStages = 36;
constexpr std::int64_t leastPatience = maxLayoutWork / 16;
constexpr int cellsCopiedAUnit = 16;
/// Several routes at their full winding are hard to tell apart.
constexpr double leastCalm = 0.02;

[[noreturn]] void refuseRoute(const Request& request, std::size_t route, const Course& course,
                              bool wantsFixes) {
  if (!wantsFixes) throw Error(ErrorCode::Impossible, "There is no such route.");
  request.failRoute(route, refusalOf(request, course));
}

void offerRoutes(const PathOptions& options, int count, std::vector<Fix>& fixes) {
  Routes routes = options.routes;
  routes.count = count;
  if (routes.list) routes.list->resize(count);
  offer(say(count, count == 1 ? " route" : " routes"), "routes", toValue(routes), fixes);
}

[[noreturn]] void refuseTogether(const PathOptions& options, ErrorCode code, std::string message,
                                 std::string_view option = "routes") {
  const int count = options.routes.count;
  std::vector<Fix> fixes;
  offerRoutes(options, count - 1, fixes);
  if (count / 2 < count - 1) offerRoutes(options, count / 2, fixes);
  if (count / 2 > 1) offerRoutes(options, 1, fixes);
  if (!options.crossings) offerCrossings(fixes);
  throw Error(code, std::move(message), option, std::move(fixes));
}

/// The start and the goal, as far as the request fixes them.
std::vector<Point> fixedEnds(const Course& course) {
  std::vector<Point> ends;
  if (!course.mayMoveStart) ends.push_back(course.start());
  if (course.goal) ends.push_back(*course.goal);
  return ends;
}

std::vector<Point> straightAhead(const Course& course) {
  std::vector<Point> points;
  for (int column = 0; column <= course.span(); ++column) {
    points.push_back(course.frame.pointAt(column, course.startRow));
  }
  return points;
}

bool spansGrid(const Course& course) { return course.span() == course.frame.columns() - 1; }

void checkPair(const Request& request, std::size_t first, std::size_t second) {
  const Course& a = request.courses[first];
  const Course& b = request.courses[second];
  for (const Point end : fixedEnds(a)) {
    for (const Point other : fixedEnds(b)) {
      if (end != other) continue;
      refuseTogether(request.options, ErrorCode::Impossible,
                     say("Routes ", first + 1, " and ", second + 1, " both start or end at ", end,
                         ", but routes meet only by crossing."));
    }
  }
  if (request.options.crossings || a.frame.vertical() == b.frame.vertical()) return;
  if (!spansGrid(a) || !spansGrid(b)) return;
  refuseTogether(request.options, ErrorCode::Impossible,
                 say("Routes ", first + 1, " and ", second + 1,
                     " must cross, as one runs from side to side and the other from top to "
                     "bottom, but crossings is false."),
                 "crossings");
}

/// Throws `impossible` for what can be proved of each route alone, or by counting.
void checkPossible(const Request& request, bool wantsFixes) {
  const std::vector<Course>& courses = request.courses;
  bool tileFits = !request.options.requiredTile;
  Course withTile;
  for (std::size_t route = 0; route < courses.size(); ++route) {
    const Course& course = courses[route];
    if (!hasChain(course)) refuseRoute(request, route, course, wantsFixes);
    withTile = course;
    withTile.needsTile = true;
    tileFits = tileFits || hasChain(withTile);
    int sameEdge = 1;
    for (std::size_t other = 0; other < route; ++other) {
      if (courses[other].frame.direction == course.frame.direction) ++sameEdge;
    }
    if (sameEdge <= course.frame.rows()) continue;
    refuseTogether(request.options, ErrorCode::Impossible,
                   say("More routes start on one edge than its ", course.frame.rows(), " cells."));
  }
  if (!tileFits) refuseRoute(request, courses.size() - 1, withTile, wantsFixes);
}

class Network {
public:
  Network(const Request& request, RouteLog* log)
      : request(request), options(request.options), log(log), rng(options.seed, "routes"),
        chains(request.courses.size()) {}

  std::vector<Chain> lay(bool wantsFixes) {
    for (std::size_t route = 1; route < chains.size(); ++route) {
      for (std::size_t other = 0; other < route; ++other) checkPair(request, other, route);
    }
    Ints order(chains.size());
    std::iota(order.begin(), order.end(), 0);
    for (; layout < fewestLayouts || (layout < maxLayouts && work <= maxLayoutWork); ++layout) {
      if (tryLayout(order)) return std::move(chains);
      if (layout == 0) checkPossible(request, wantsFixes);
      rng.shuffle(order);
    }
    refuseTogether(options, ErrorCode::GaveUp,
                   say("Each of the ", chains.size(), " routes works alone, but none of the ",
                       layout,
                       " layouts that the search may try had space for all of them. Another seed "
                       "or a larger grid may."));
  }

private:
  /// From 0 towards `maxLayouts`. It runs ahead when layouts are so costly that few can be tried.
  int urgency() const {
    const auto spent = static_cast<int>(std::min(work, maxLayoutWork) * maxLayouts / maxLayoutWork);
    return std::max(layout, std::min(spent, 3 * layout * layout));
  }

  Style styleOf(const Course& course, int stage) const {
    if (stage < roamingStages && options.crossings) {
      return {.calm = leastCalm, .seeksCrossings = true};
    }
    const int lateness = std::max(0, stage - roamingStages);
    return {.reach = course.frame.rows() / (2 * options.routes.count),
            .calm = leastCalm * (1 + lateness * lateness)};
  }

  void addRoute(Terrain& terrain, std::span<const Point> points, int stage) const {
    terrain.addRoute(points, options.crossings);
    if (stage < clearStages) terrain.keepClearOf(points);
  }

  void leaveSpaceFor(const Course& waiting, Terrain& terrain, int stage) const {
    if (layout % 2 == 1) addRoute(terrain, straightAhead(waiting), stage);
    for (const Point end : fixedEnds(waiting)) terrain.block(end);
  }

  bool tryLayout(const Ints& order) {
    const int stage = urgency();
    Terrain laid = request.terrain;
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
      Terrain terrain = laid;
      for (std::size_t later = turn + 1; later < order.size(); ++later) {
        leaveSpaceFor(request.courses[order[later]], terrain, stage);
      }
      const int route = order[turn];
      Course course = request.courses[route].on(terrain);
      course.needsTile = options.requiredTile && turn == 0;
      const std::int64_t patience = leastPatience + course.span() * course.scanWork();
      Search search = searchChain(course, styleOf(course, stage), Rng(rng.next()), patience, log);
      work += search.work + options.width * options.height / cellsCopiedAUnit;
      if (search.chain.empty()) {
        if (log != nullptr) log->startOver(say("Route ", route + 1, " finds no way. Start over."));
        return false;
      }
      addRoute(laid, pointsOf(course.frame, search.chain), stage);
      chains[route] = std::move(search.chain);
    }
    return true;
  }

  const Request& request;
  const PathOptions& options;
  RouteLog* log;
  Rng rng;
  std::vector<Chain> chains;
  int layout = 0;
  std::int64_t work = 0;
};

} // namespace

std::vector<Chain> layRoutes(const Request& request, RouteLog* log, bool wantsFixes) {
  if (request.courses.size() > 1) return Network(request, log).lay(wantsFixes);
  const Course& course = request.courses[0];
  std::vector<Chain> chains(1);
  chains[0] = findChain(course, Rng(request.options.seed, "route"), log);
  if (chains[0].empty()) refuseRoute(request, 0, course, wantsFixes);
  return chains;
}

} // namespace tilewright::path
