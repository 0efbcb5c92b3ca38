#include "tilewright/generators/path/request.hpp"

#include "tilewright/generators/path/offers.hpp"

#include <algorithm>

namespace tilewright::path {
namespace {

const PathOptions& withTiles(PathOptions& options) {
  checkLevelSize(options.width, options.height);
  if (!options.tiles) {
    options.tiles.emplace().reserve(builtInTiles().size());
    for (const Tile& tile : builtInTiles()) options.tiles->emplace_back(tile.title);
  }
  return options;
}

/// A route's own request over the path's.
RouteRequest requestOf(const PathOptions& options, std::size_t route) {
  RouteRequest own = options.routes.list ? (*options.routes.list)[route] : RouteRequest{};
  if (!own.direction) own.direction = options.direction;
  if (!own.minLength) own.minLength = options.minLength;
  if (!own.maxLength) own.maxLength = options.maxLength;
  if (route > 0) return own;
  if (!own.startY) own.startY = options.startY;
  if (!own.startX) own.startX = options.startX;
  if (!own.goal) own.goal = options.goal;
  return own;
}

/// Throws `invalid-option` for a route's start, goal or lengths, if they make no sense.
void checkRoute(const Request& request, std::size_t route, const RouteRequest& own,
                const Course& course) {
  std::vector<Fix> fixes;
  const auto refuse = [&](std::string_view option, std::string message) {
    request.failRoute(route,
                      {ErrorCode::InvalidOption, std::move(message), option, std::move(fixes)});
  };
  const Frame& frame = course.frame;
  const std::string_view start = frame.startOption();
  if (const auto& misfit = frame.vertical() ? own.startY : own.startX) {
    const std::string_view wrong = frame.vertical() ? "startY" : "startX";
    addChange(offerNumber(start, *misfit, fixes), wrong, {});
    offerRemoval(wrong, fixes);
    refuse(wrong, say(wrong, " does not apply to direction ", nameOf(frame.direction),
                      ", which starts on an edge. Use ", start, " to say where on it."));
  }
  if (course.minLength > course.maxLength) {
    addChange(offer("Swap them", "minLength", course.maxLength, fixes), "maxLength",
              course.minLength);
    refuse("minLength", say("minLength is ", course.minLength, ", above maxLength, which is ",
                            course.maxLength, '.'));
  }
  Course inside = course;
  inside.startRow = std::clamp(course.startRow, 0, frame.rows() - 1);
  if (course.goal) {
    inside.goal = {std::clamp(course.goal->x, 0, frame.width - 1),
                   std::clamp(course.goal->y, 0, frame.height - 1)};
  }
  if (inside.startRow != course.startRow) {
    offerStart(inside, fixes);
    refuse(start,
           say(start, " is ", course.startRow, ", outside the grid. With ", frame.rowsOption(), ' ',
               frame.rows(), " it must be from 0 to ", frame.rows() - 1, '.'));
  }
  if (inside.goal != course.goal) {
    offerGoal(inside, fixes);
    refuse("goal", say("The goal ", *course.goal, " is outside the grid, which runs from (0,0) to ",
                       Point{frame.width - 1, frame.height - 1}, '.'));
  }
}

bool isRouteOption(std::string_view name) {
  return name == "startY" || name == "startX" || name == "goal" || name == "minLength" ||
         name == "maxLength";
}

} // namespace

Request::Request(PathOptions& given)
    : options(withTiles(given)), tiles(given), terrain(given.width, given.height, given.mask) {
  for (int route = 0; route < options.routes.count; ++route) courses.push_back(courseOf(route));
  spreadStarts();
  if (courses.size() == 1 && !options.routes.list) {
    (courses[0].frame.vertical() ? given.startX : given.startY) = courses[0].startRow;
  }
}

Course Request::courseOf(std::size_t route) {
  const RouteRequest own = requestOf(options, route);
  const Frame frame{*own.direction, options.width, options.height};
  const std::optional<int>& start = frame.vertical() ? own.startX : own.startY;
  const bool isAlone = options.routes.count == 1;
  const Course course{.frame = frame,
                      .tiles = &tiles,
                      .terrain = &terrain,
                      .startRow = start.value_or(frame.rows() / 2),
                      .mayMoveStart = !start && !isAlone,
                      .goal = own.goal,
                      .minLength = own.minLength.value_or(0),
                      .maxLength = own.maxLength.value_or(unbounded),
                      .needsTile = options.requiredTile && isAlone};
  checkRoute(*this, route, own, course);
  return course;
}

void Request::spreadStarts() {
  for (const bool vertical : {false, true}) {
    const auto isAlong = [&](const Course& course) { return course.frame.vertical() == vertical; };
    const auto count = static_cast<int>(std::ranges::count_if(courses, isAlong));
    int place = 0;
    for (Course& course : courses) {
      if (!isAlong(course)) continue;
      if (course.mayMoveStart)
        course.startRow = (2 * place + 1) * course.frame.rows() / (2 * count);
      ++place;
    }
  }
}

void Request::failRoute(std::size_t route, Error error) const {
  if (options.routes.count > 1) error.message = say("Route ", route + 1, ": ", error.message);
  if (!options.routes.list) throw error;

  const List listed = toValue(options.routes).list();
  if (!listed[route][error.option].isAbsent()) error.option = "routes";
  for (Fix& fix : error.fixes) {
    List changed = listed;
    Fix shared{std::move(fix.label), object()};
    for (const Member& member : fix.options.members()) {
      const bool isOwn = !member.value.isAbsent() || !listed[route][member.key].isAbsent();
      if (isRouteOption(member.key) && isOwn) {
        changed[route].set(member.key, member.value);
      } else {
        addChange(shared, member.key, member.value);
      }
    }
    if (changed != listed) addChange(shared, "routes", std::move(changed));
    fix = std::move(shared);
  }
  throw error;
}

} // namespace tilewright::path
