#include "tilewright/generators/dungeon/plan.hpp"

#include <algorithm>

namespace tilewright::dungeon {
namespace {

constexpr int usualMinRoom = 4;
constexpr int crampedMinRoom = 3;
constexpr int usualMaxRoom = 12;

void refuseContradictions(const DungeonOptions& options) {
  if (options.minRoomSize && options.maxRoomSize && *options.minRoomSize > *options.maxRoomSize) {
    throw Error(ErrorCode::InvalidOption,
                say("minRoomSize is ", *options.minRoomSize, ", which is more than maxRoomSize, ",
                    *options.maxRoomSize, '.'),
                "minRoomSize",
                {setting("minRoomSize", *options.maxRoomSize),
                 setting("maxRoomSize", *options.minRoomSize)});
  }
  const std::string_view name = options.minRoomSize ? "minRoomSize" : "maxRoomSize";
  const std::optional<int> size = options.minRoomSize ? options.minRoomSize : options.maxRoomSize;
  if (size && *size < options.corridorWidth) {
    throw Error(ErrorCode::InvalidOption,
                say("corridorWidth is ", options.corridorWidth, ", which is wider than a room of ",
                    name, ' ', *size, '.'),
                "corridorWidth",
                {setting("corridorWidth", *size), setting(name, options.corridorWidth)});
  }
}

int chooseMinRoom(const DungeonOptions& options, Plan plan) {
  if (options.minRoomSize) return *options.minRoomSize;
  const auto allowed = [&](int size) {
    return std::clamp(size, options.corridorWidth, options.maxRoomSize.value_or(maxCells));
  };
  plan.minRoom = allowed(usualMinRoom);
  const bool fits =
      plan.roomsThatFit() >= options.rooms.value_or(std::max(2, roomsWanted(options)));
  return fits ? plan.minRoom : allowed(crampedMinRoom);
}

void refuseSmallMap(const Plan& plan) {
  const int side = plan.minRoom + 2;
  if (plan.width >= side && plan.height >= side) return;
  const int width = std::max(plan.width, side);
  const int height = std::max(plan.height, side);
  throw Error(
      ErrorCode::Impossible,
      say("A dungeon of ", plan.width, " x ", plan.height,
          " has no space for a room of minRoomSize ", plan.minRoom,
          " and its walls. The smallest size is ", side, " x ", side, '.'),
      plan.width < side ? "width" : "height",
      {resizing(width, height), setting("minRoomSize", std::min(plan.width, plan.height) - 2)});
}

std::string whatFits(const Plan& plan) {
  const int count = plan.roomsThatFit();
  return say("at most ", count, count == 1 ? " room" : " rooms", " of at least ", plan.minRoom,
             " x ", plan.minRoom, count == 1 ? " fits in " : " fit in ", plan.width, " x ",
             plan.height, " with space for corridors");
}

/// Names whatever holds the rooms to `plan.mostRooms`.
std::string whyNoMoreRooms(const DungeonOptions& options, const Plan& plan) {
  if (options.rooms) return say("rooms is ", *options.rooms);
  if (plan.mostRooms == plan.roomsThatFit()) return whatFits(plan);
  return say("maxDepth ", *options.maxDepth, " allows only ", plan.mostRooms);
}

void refuseWhatCannotFit(const DungeonOptions& options, const Plan& plan) {
  if (plan.mostRooms > plan.roomsThatFit()) {
    throw Error(ErrorCode::Impossible,
                say("rooms is ", plan.mostRooms, ", but ", whatFits(plan), '.'), "rooms",
                {setting("rooms", plan.roomsThatFit())});
  }
  if (options.locks >= plan.mostRooms) {
    throw Error(ErrorCode::Impossible,
                say("locks is ", options.locks, ", which needs ", options.locks + 1, " rooms, but ",
                    whyNoMoreRooms(options, plan), '.'),
                "locks",
                {setting("locks", plan.mostRooms - 1), setting("rooms", options.locks + 1)});
  }
  // Corridors neither cross nor double up, and no loop passes a lock, so Euler's formula bounds
  // the loops by the most rooms that can lie between locks.
  const int mostLoops = std::max(0, 2 * (plan.mostRooms - options.locks) - 5);
  if (options.loops > mostLoops) {
    throw Error(ErrorCode::Impossible,
                say("loops is ", options.loops, ", which needs at least ",
                    options.locks + (options.loops + 6) / 2, " rooms",
                    options.locks > 0 ? say(" when locks is ", options.locks) : "", ", but ",
                    whyNoMoreRooms(options, plan), '.'),
                "loops", {setting("loops", mostLoops / 6), setting("rooms", roomsWanted(options))});
  }
}

} // namespace

int roomsWanted(const DungeonOptions& options) {
  return 1 + options.locks + (options.loops > 0 ? 2 * options.loops + 1 : 0);
}

Plan makePlan(DungeonOptions& options) {
  checkLevelSize(options.width, options.height);
  refuseContradictions(options);
  Plan plan{
      .width = options.width, .height = options.height, .corridorWidth = options.corridorWidth};
  plan.minRoom = chooseMinRoom(options, plan);
  refuseSmallMap(plan);
  const int roomy = std::min(2 * plan.minRoom, std::min(plan.width, plan.height) - 2);
  plan.maxRoom = options.maxRoomSize.value_or(std::max(usualMaxRoom, roomy));
  constexpr int depthPastAnyMap = 24;
  const int leaves = 1 << std::min(options.maxDepth.value_or(depthPastAnyMap), depthPastAnyMap);
  plan.mostRooms = options.rooms.value_or(std::min(plan.roomsThatFit(), leaves));
  refuseWhatCannotFit(options, plan);
  options.minRoomSize = plan.minRoom;
  options.maxRoomSize = plan.maxRoom;
  return plan;
}

} // namespace tilewright::dungeon
