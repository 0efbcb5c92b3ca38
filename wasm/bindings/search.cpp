#include "expose.hpp"
#include "tilewright/search/distances.hpp"
#include "tilewright/search/solve.hpp"

namespace tilewright::wasm {
namespace {

/// A path, or null where there is no way.
struct PathOrNull {
  std::optional<FoundPath> path;
};

void write(Sink& sink, const PathOrNull& result) {
  if (result.path) {
    write(sink, *result.path);
  } else {
    write(sink, Value(nullptr));
  }
}

void write(TapeWriter& tape, const PathOrNull& result) {
  if (!result.path) return tape.null();
  tape.put(TagPath);
  tape.points(result.path->points);
  tape.number(result.path->cost);
}

struct Recording {
  PathOrNull path;
  std::vector<Point> explored;
  Trace trace;

  static void fields(auto& self, auto& field) {
    field("path", self.path);
    field("explored", self.explored);
    field("trace", self.trace);
  }
};

/// Costs may be the largest thing in a search, so only one copy of them outlives this.
FindPathOptions takeOptions(Arguments& arguments, std::size_t index) {
  Value given = arguments.take(index);
  Doubles costs;
  if (auto* members = given.as<Object>()) {
    for (Member& member : *members) {
      auto* doubles = member.value.as<Doubles>();
      if (doubles != nullptr && member.key == "costs") costs.swap(*doubles);
    }
  }
  auto options = readOptions<FindPathOptions>(given);
  if (!costs.empty()) options.costs = std::move(costs);
  return options;
}

/// Takes a grid, two points and options.
template <class Search> auto searchWith(Arguments& arguments, Search search) {
  const Grid grid = arguments.takeGrid(0, "grid");
  const auto from = arguments.get<Point>(1, "from");
  const auto to = arguments.get<Point>(2, "to");
  return search(grid, from, to, takeOptions(arguments, 3));
}

std::vector<Point> sourcesIn(const Arguments& arguments) {
  if (arguments[1].isList()) return arguments.get<std::vector<Point>>(1, "from");
  return {arguments.get<Point>(1, "from")};
}

struct NoOptions {
  void declare(OptionVisitor& /*option*/) {}
};

/// A caller may take these functions to have findPath's options. What `map` adds is let through.
void refuseOptions(const Value& surplus) {
  if (surplus.isObject()) readOptions<NoOptions>(surplus);
}

PathOrNull findWay(Arguments& arguments) { return {searchWith(arguments, findPath)}; }

Recording recordWay(Arguments& arguments) {
  SearchRecording found = searchWith(arguments, recordSearch);
  return {{std::move(found.path)}, std::move(found.explored), std::move(found.trace)};
}

Ints findDistances(Arguments& arguments) {
  refuseOptions(arguments[2]);
  const Grid grid = arguments.takeGrid(0, "grid");
  return distances(grid, sourcesIn(arguments));
}

Farthest findFarthest(Arguments& arguments) {
  refuseOptions(arguments[2]);
  const Grid grid = arguments.takeGrid(0, "grid");
  return farthest(grid, sourcesIn(arguments));
}

PathOrNull solveLevel(Arguments& arguments) {
  refuseOptions(arguments[1]);
  return {solve(arguments.takeLevel(0, "level"))};
}

Ints heatOfLevel(Arguments& arguments) {
  refuseOptions(arguments[1]);
  return heat(arguments.takeLevel(0, "level"));
}

} // namespace

EMSCRIPTEN_BINDINGS(search) {
  expose<findWay>("findPath");
  expose<recordWay>("recordSearch");
  expose<findDistances>("distances");
  expose<findFarthest>("farthest");
  expose<solveLevel>("solve");
  expose<heatOfLevel>("heat");
}

} // namespace tilewright::wasm
