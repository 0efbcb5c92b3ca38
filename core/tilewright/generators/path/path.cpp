#include "tilewright/generators/path/path.hpp"

#include "tilewright/generators/path/draw.hpp"
#include "tilewright/generators/path/network.hpp"
#include "tilewright/generators/path/reach.hpp"

namespace tilewright {
namespace {

/// Each cell may come back as a goal, which in JavaScript is an object of its own.
constexpr int maxReachableCells = 1 << 21;

Grid groundOf(const PathOptions& options) {
  Grid ground = filledGrid(options.width, options.height, Ground);
  if (!options.mask) return ground;
  for (std::size_t index = 0; index < ground.cells.size(); ++index) {
    if (options.mask->cells[index] != 0) ground.cells[index] = Masked;
  }
  return ground;
}

void checkSteps(std::int64_t steps) {
  if (steps <= maxPathSteps) return;
  throw Error(ErrorCode::Limit,
              say("The routes would have ", steps, " steps or more, past the limit of ",
                  maxPathSteps, ". Use a smaller grid, or fewer or shorter routes."),
              "width");
}

std::vector<path::Chain> layRoutesWithinLimit(const path::Request& request, path::RouteLog* log,
                                              bool wantsFixes) {
  std::int64_t columns = 0;
  for (const path::Course& course : request.courses) columns += course.span();
  checkSteps(columns);
  std::vector<path::Chain> chains = path::layRoutes(request, log, wantsFixes);
  std::int64_t steps = 0;
  for (const path::Chain& chain : chains) {
    for (const path::Link& link : chain) steps += link.move->advance + link.move->slack;
  }
  checkSteps(steps);
  return chains;
}

} // namespace

Level build(PathOptions& options, const BuildContext& context) {
  const path::Request request(options);
  Grid ground = groundOf(options);
  std::optional<path::RouteLog> log;
  if (context.recorder != nullptr) log.emplace(*context.recorder, ground);
  const auto chains = layRoutesWithinLimit(request, log ? &*log : nullptr, context.wantsFixes);
  Level level = path::drawLevel(std::move(ground), request, chains);
  if (log) {
    log->finish(chains.size() > 1 ? say("All ", chains.size(), " routes are laid.")
                                  : say("Reached ", *level.exit, " in ",
                                        level.routes[0].points.size() - 1, " steps."));
  }
  return level;
}

void write(Sink& sink, const Reachable& reachable) {
  sink.beginObject();
  FieldWriter field{sink};
  field("goals", reachable.goals);
  field("lengths", Value(List(reachable.lengths.begin(), reachable.lengths.end())));
  sink.end();
}

Reachable reachable(const Value& given) try {
  auto options = readOptions<PathOptions>(withPreset(PathOptions::presets(), given));
  const path::Request request(options);
  if (options.width * options.height > maxReachableCells) {
    throw Error(ErrorCode::Limit,
                say("A grid of ", options.width, " x ", options.height, " is past the limit of ",
                    maxReachableCells, " cells for which goals are listed."),
                "width");
  }
  const path::Course& first = request.courses[0];
  Ints lengths = path::lengthsOf(first, path::unbounded - 1);
  return {path::goalsOf(first), std::move(lengths)};
} catch (Error& error) {
  error.fixes.clear(); // They are candidates, which only `generate` tries.
  throw;
}

} // namespace tilewright
