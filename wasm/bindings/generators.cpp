#include "expose.hpp"
#include "tilewright/describe.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/passes/apply.hpp"

namespace tilewright::wasm {
namespace {

struct Recording {
  Level level;
  Trace trace;

  static void fields(auto& self, auto& field) {
    field("level", self.level);
    field("trace", self.trace);
  }
};

/// Takes a generator's name or a recipe, then options, then random bits for a missing seed.
Level build(Arguments& arguments, Recorder* recorder) {
  Value options = arguments.take(1);
  if (arguments[0].isObject()) {
    if (!options.isAbsent()) {
      throw Error(ErrorCode::InvalidOption, "A recipe takes no options; it holds its own.");
    }
    return generate(arguments.get<Recipe>(0, "recipe"), recorder);
  }
  if (!arguments[0].isText()) {
    Place{"generator", ErrorCode::InvalidOption}.refuse(arguments[0], "a name or a recipe");
  }
  if ((options.isObject() || options.isAbsent()) && options["seed"].isAbsent()) {
    options.set("seed", arguments.freshSeed(2).text);
  }
  return generate(arguments[0].text(), options, recorder);
}

Level generateLevel(Arguments& arguments) { return build(arguments, nullptr); }

Recording recordLevel(Arguments& arguments) {
  Recorder recorder;
  Level level = build(arguments, &recorder);
  Trace trace = recorder.finish(level);
  return {std::move(level), std::move(trace)};
}

Level applyPass(Arguments& arguments) {
  return apply(arguments.takeLevel(0, "grid"), arguments.get<std::string>(1, "pass"), arguments[2],
               nullptr);
}

std::string fingerprintLevel(Arguments& arguments) {
  return fingerprint(arguments.takeLevel(0, "level"));
}

Value recipeOfLevel(Arguments& arguments) { return recipeOf(arguments.takeLevel(0, "level")); }

Seed newSeed(Arguments& arguments) { return arguments.freshSeed(0); }

Value describeAll(Arguments& /*arguments*/) { return describe(); }

} // namespace

EMSCRIPTEN_BINDINGS(generators) {
  expose<generateLevel>("generate");
  expose<recordLevel>("record");
  expose<applyPass>("apply");
  expose<fingerprintLevel>("fingerprint");
  expose<recipeOfLevel>("recipeOf");
  expose<newSeed>("newSeed");
  expose<describeAll>("describe");
}

} // namespace tilewright::wasm
