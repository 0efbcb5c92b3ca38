#include "tilewright/generators/path/path.hpp"

#include "tilewright/base/json.hpp"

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
                  .type = "number | readonly RouteRequest[]"});
  option(crossings, {.name = "crossings",
                     .help = "Lets routes cross each other and themselves.",
                     .advanced = true});
  option(tiles, {.name = "tiles",
                 .help = "The tiles to build from: your own, or titles of built-in ones.",
                 .unset = "every built-in tile",
                 .advanced = true,
                 .type = "readonly (Tile | string)[]"});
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
  std::vector<Preset> presets{
      {"lake", "Exactly 60 steps round a lake to a castle.",
       parseJson(
           R"({"width":32,"height":18,"goal":{"x":31,"y":8},"minLength":60,"maxLength":60})")},
      {"winding", "A long road that doubles back on itself.",
       parseJson(R"({"width":40,"height":20,"minLength":112})")},
      {"crossroads", "One road across and one down, with a bridge where they meet.",
       parseJson(R"({"width":36,"height":24,"routes":[{"direction":"ltr"},{"direction":"ttb"}]})")},
      {"braid", "Three roads that weave over and under each other.",
       parseJson(R"({"width":60,"height":30,"routes":3})")}};
  presets[0].options.set("mask", lakePicture);
  return presets;
}

} // namespace tilewright
