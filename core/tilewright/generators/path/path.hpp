#pragma once

#include "tilewright/generators/generator.hpp"
#include "tilewright/generators/path/frame.hpp"
#include "tilewright/tiles/tile.hpp"

namespace tilewright {

inline constexpr int maxPathSide = 1'000'000;
/// Of all routes together. In JavaScript each step is two objects.
inline constexpr int maxPathSteps = 1 << 20;
inline constexpr int maxRoutes = 64;

/// What one route asks for. Whatever it leaves out comes from the path's options.
struct RouteRequest {
  std::optional<Direction> direction{};
  std::optional<int> startY{};
  std::optional<int> startX{};
  std::optional<Point> goal{};
  std::optional<int> minLength{};
  std::optional<int> maxLength{};

  void declare(OptionVisitor& option);
};

/// A count of routes, or a list with each one's own request.
struct Routes {
  Routes(int count = 1) : count(count) {}
  Routes(std::vector<RouteRequest> requests)
      : count(static_cast<int>(requests.size())), list(std::move(requests)) {}

  int count;
  std::optional<std::vector<RouteRequest>> list;
};

/// A tile of the caller's, or the title of a built-in one.
struct TileChoice {
  TileChoice() = default;
  TileChoice(Tile own) : tile(std::move(own)) {}
  TileChoice(std::string title) : tile(std::move(title)) {}
  TileChoice(const char* title) : tile(std::string(title)) {}

  std::variant<std::string, Tile> tile;
};

struct TileWeight {
  std::string title;
  double weight = 1;
};
/// In plain data, an object with a number for each title.
using TileWeights = std::vector<TileWeight>;

void read(const Value& value, Routes& out, const Place& place);
void read(const Value& value, TileChoice& out, const Place& place);
void read(const Value& value, std::vector<TileChoice>& out, const Place& place);
void read(const Value& value, TileWeights& out, const Place& place);
void write(Sink& sink, const Routes& routes);
void write(Sink& sink, const TileChoice& choice);
void write(Sink& sink, const TileWeights& weights);

struct PathOptions {
  static constexpr std::string_view name = "path";
  static constexpr std::string_view help =
      "A road of tiles from one edge to the other, or to a goal, at the length that you ask for.";

  Seed seed{};
  int width = 20;
  int height = 10;
  Direction direction = Direction::Ltr;
  std::optional<int> startY{};
  std::optional<int> startX{};
  std::optional<Point> goal{};
  std::optional<int> minLength{};
  std::optional<int> maxLength{};
  std::optional<Mask> mask{};
  Routes routes{};
  bool crossings = true;
  std::optional<std::vector<TileChoice>> tiles{};
  std::optional<TileWeights> weights{};
  std::optional<std::string> requiredTile{};

  void declare(OptionVisitor& option);
  static std::vector<Preset> presets();
};

/// Routes that meet the request and each other only at right-angled crossings. Their cells are the
/// only floor, and the level's start and exit are the first route's ends. One route is found
/// whenever it exists; otherwise the error is `impossible`, with the cause and the nearest requests
/// that work. Several may end in `gave-up`. Time is linear in the cells times the tiles, and times
/// the spare length over 64 if both bounds on length are set. A larger job than that is `limit`.
Level build(PathOptions& options, const BuildContext& context);

/// What the first route of a request could be asked for, were it alone.
struct Reachable {
  std::vector<Point> goals{}; ///< Every goal that works with its lengths, in cell order.
  Ints lengths{};             ///< Every length that works with its goal, from the shortest.
};
void write(Sink& sink, const Reachable& reachable);

/// Takes what `generate` takes for a path. Throws `invalid-option` or `limit`, never `impossible`.
Reachable reachable(const Value& options);
inline Reachable reachable(const PathOptions& options) { return reachable(writeOptions(options)); }

} // namespace tilewright
