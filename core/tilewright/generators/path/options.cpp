#include "tilewright/generators/path/path.hpp"

#include <cmath>

namespace tilewright {
namespace {

constexpr double maxLengthOption = 1e9;
constexpr double lengthSliderMax = 300;

constexpr Option directionOption{
    .name = "direction",
    .help = "The way of travel: left to right, right to left, top to bottom or bottom to top."};

/// The options that a path and each of its routes both take.
void declareEndsAndLength(auto& self, OptionVisitor& option) {
  option(self.startY, {.name = "startY",
                       .help = "The row where an ltr or rtl route begins.",
                       .unset = "the middle row",
                       .advanced = true});
  option(self.startX, {.name = "startX",
                       .help = "The column where a ttb or btt route begins.",
                       .unset = "the middle column",
                       .advanced = true});
  option(self.goal, {.name = "goal",
                     .help = "The cell where the route ends, on the far edge or inside the grid.",
                     .unset = "anywhere on the far edge",
                     .advanced = true});
  option(self.minLength, {.name = "minLength",
                          .help = "The fewest steps of a route. More make it wind.",
                          .min = 0,
                          .max = maxLengthOption,
                          .sliderMax = lengthSliderMax,
                          .unset = "no bound"});
  option(self.maxLength,
         {.name = "maxLength",
          .help = "The most steps of a route. Equal to minLength, it asks for an exact length.",
          .min = 0,
          .max = maxLengthOption,
          .sliderMax = lengthSliderMax,
          .unset = "no bound"});
}

void checkCount(double count, double most, std::string_view noun, const Place& place) {
  if (count <= most) return;
  place.fail(say("has ", count, ' ', noun, ", past the limit of ", most, '.'), ErrorCode::Limit);
}

constexpr std::string_view lakePicture = R"(
................................
................................
................................
................................
................................
................................
..............#####.............
............########............
...........##########...........
...........##########...........
............#########...........
.............######.............
..............####..............
................................
................................
................................
................................
................................)";

} // namespace

void RouteRequest::declare(OptionVisitor& option) {
  option(direction, directionOption);
  declareEndsAndLength(*this, option);
}

void PathOptions::declare(OptionVisitor& option) {
  option(seed, seedOption);
  option(width, {.name = "width",
                 .help = "Cells from side to side.",
                 .min = 1,
                 .max = maxPathSide,
                 .maxIsLimit = true,
                 .sliderMax = 120});
  option(height, {.name = "height",
                  .help = "Cells from top to bottom.",
                  .min = 1,
                  .max = maxPathSide,
                  .maxIsLimit = true,
                  .sliderMax = 80});
  option(direction, directionOption);
  declareEndsAndLength(*this, option);
  option(mask, {.name = "mask",
                .help = "Cells that no route may lie on, such as a lake.",
                .unset = "none",
                .advanced = true,
                .widthIn = "width",
                .heightIn = "height"});
  option(routes, {.name = "routes",
                  .help = "How many routes there are, or a list with each one's own direction, "
                          "start, goal and lengths. The path's own start and goal go to the first.",
                  .min = 1,
                  .max = maxRoutes,
                  .sliderMax = 6,
                  .type = "number | RouteRequest[]"});
  option(crossings, {.name = "crossings",
                     .help = "Lets routes cross each other and themselves.",
                     .advanced = true});
  option(tiles, {.name = "tiles",
                 .help = "The tiles to build from: your own, or titles of built-in ones.",
                 .unset = "every built-in tile",
                 .advanced = true,
                 .type = "(Tile | string)[]"});
  option(weights,
         {.name = "weights",
          .help = "How often tiles are picked, by title: 0 turns one off, 1000 is the most.",
          .unset = "each tile's own",
          .advanced = true,
          .type = "Record<string, number>"});
  option(requiredTile, {.name = "requiredTile",
                        .help = "The title of a tile that must appear at least once.",
                        .unset = "none",
                        .advanced = true});
}

std::vector<Preset> PathOptions::presets() {
  const auto heading = [](const char* way) { return object({{"direction", way}}); };
  return {
      {"lake", "Exactly 60 steps round a lake to a castle.",
       object({{"width", 32},
               {"height", 18},
               {"goal", toValue(Point{31, 8})},
               {"minLength", 60},
               {"maxLength", 60},
               {"mask", lakePicture}})},
      {"winding", "A long road that doubles back on itself.",
       object({{"width", 40}, {"height", 20}, {"minLength", 112}})},
      {"crossroads", "One road across and one down, with a bridge where they meet.",
       object({{"width", 36}, {"height", 24}, {"routes", List{heading("ltr"), heading("ttb")}}})},
      {"braid", "Three roads that weave over and under each other.",
       object({{"width", 60}, {"height", 30}, {"routes", 3}})}};
}

void read(const Value& value, Routes& out, const Place& place) {
  const double count = value.isList()     ? static_cast<double>(value.list().size())
                       : value.isNumber() ? value.number()
                                          : 0;
  if (count < 1 || !std::isfinite(count) || count != std::floor(count)) {
    place.refuse(value, say("a whole number from 1 to ", maxRoutes, " or a list of routes"));
  }
  checkCount(count, maxRoutes, "routes", place);
  out.count = static_cast<int>(count);
  read(value.isList() ? value : Value(), out.list, place);
}

void read(const Value& value, TileChoice& out, const Place& place) {
  if (value.isText()) {
    out.tile = value.text();
    return;
  }
  if (!value.isObject()) place.refuse(value, "a tile or the title of a built-in one");
  read(value, out.tile.emplace<Tile>(), place);
}

void read(const Value& value, std::vector<TileChoice>& out, const Place& place) {
  if (!value.isList()) place.refuse(value, "a list of tiles");
  if (value.list().empty()) {
    place.fail("is empty. Give at least one tile, or leave it out for the built-in ones.");
  }
  checkCount(static_cast<double>(value.list().size()), maxTilesInSet, "tiles", place);
  read<TileChoice>(value, out, place);
}

void read(const Value& value, TileWeights& out, const Place& place) {
  if (!value.isObject()) place.refuse(value, "an object with a number for each title");
  checkCount(static_cast<double>(value.members().size()), maxTilesInSet, "titles", place);
  for (const auto& [title, weight] : value.members()) {
    if (weight.isAbsent()) continue;
    if (!weight.isNumber() || !(weight.number() >= 0 && weight.number() <= maxTileWeight)) {
      place.member(title).refuse(weight, say("a number from 0 to ", maxTileWeight));
    }
    out.push_back({title, weight.number()});
  }
}

void write(Sink& sink, const Routes& routes) {
  if (routes.list) {
    write(sink, *routes.list);
  } else {
    write(sink, routes.count);
  }
}

void write(Sink& sink, const TileChoice& choice) {
  if (const auto* title = std::get_if<std::string>(&choice.tile)) {
    write(sink, *title);
  } else {
    write(sink, *std::get_if<Tile>(&choice.tile));
  }
}

void write(Sink& sink, const TileWeights& weights) {
  sink.beginObject();
  for (const auto& [title, weight] : weights) FieldWriter{sink}(title, weight);
  sink.end();
}

} // namespace tilewright
