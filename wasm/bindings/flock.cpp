#include "tilewright/agents/flock.hpp"

#include "expose.hpp"

namespace tilewright::wasm {
namespace {

Floats startFlock(Arguments& arguments) {
  auto options = readOptions<NewFlockOptions>(arguments[0]);
  if (arguments[0]["seed"].isAbsent()) options.seed = arguments[1].integer();
  return newFlock(options);
}

Floats advanceFlock(Arguments& arguments) {
  const auto options = readOptions<FlockOptions>(arguments[1]);
  if (const auto* boids = arguments[0].as<Floats>()) return stepFlock(*boids, options);
  return stepFlock(arguments.get<Floats>(0, "boids"), options);
}

} // namespace

EMSCRIPTEN_BINDINGS(flock) {
  expose<startFlock>("newFlock");
  expose<advanceFlock>("stepFlock");
}

} // namespace tilewright::wasm
