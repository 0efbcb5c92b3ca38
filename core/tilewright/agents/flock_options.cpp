#include "tilewright/agents/flock_world.hpp"

namespace tilewright {

void FlockOptions::declare(OptionVisitor& option) {
  const auto side = [&](double& member, std::string_view name, std::string_view help) {
    option(member,
           {.name = name, .help = help, .min = 0.001, .max = largestFlockNumber, .required = true});
  };
  const auto length = [&](std::optional<double>& member, std::string_view name,
                          std::string_view help, std::string_view unset) {
    option(member,
           {.name = name, .help = help, .min = 0, .max = largestFlockNumber, .unset = unset});
  };
  const auto weight = [&](double& member, std::string_view name, std::string_view help) {
    option(member, {.name = name, .help = help, .min = 0, .max = 10, .sliderMax = 3});
  };
  side(width, "width", "The world's width, in any unit. Boids wrap round at its edges.");
  side(height, "height", "The world's height.");
  length(radius, "radius", "A boid flocks with those nearer than this.",
         "a tenth of the shorter side, or three cells of walls");
  length(separationRadius, "separationRadius", "A boid backs away from those nearer than this.",
         "a third of radius");
  length(maxSpeed, "maxSpeed", "The farthest that a boid flies in one tick.",
         "a 25th of the default radius");
  weight(cohesion, "cohesion", "Draws each boid to the middle of its neighbours.");
  weight(alignment, "alignment", "Turns each boid to fly the way that its neighbours do.");
  weight(separation, "separation", "Pushes crowded boids apart.");
  option(walls, {.name = "walls",
                 .help = "A grid or level, stretched over the world, whose walls boids fly round.",
                 .unset = "open sky",
                 .type = "Grid"});
  weight(avoidance, "avoidance", "Turns boids away from walls early. At 0 they only bounce.");
}

void NewFlockOptions::declare(OptionVisitor& option) {
  Option flockSeed = seedOption;
  flockSeed.help = "Any text or whole number. One seed gives one flock everywhere.";
  option(seed, flockSeed);
  option(count, {.name = "count",
                 .help = "How many boids there are.",
                 .min = 0,
                 .max = maxBoids,
                 .maxIsLimit = true,
                 .sliderMax = 1000});
  FlockOptions::declare(option);
}

} // namespace tilewright
