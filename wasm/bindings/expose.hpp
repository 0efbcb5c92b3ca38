#pragma once

#include "arguments.hpp"
#include "tape_writer.hpp"

#include <emscripten/bind.h>

namespace tilewright::wasm {

using tilewright::write;

using Operation = void (*)(Arguments& arguments, TapeWriter& result);

/// Runs `operation` and turns what it throws into data. Returns the address of the result's tape,
/// which holds whether it worked and then the result or the error.
int run(Operation operation, int wordCount);

/// Binds a free function `Result call(Arguments&)` as `name`, for `bridge.bind(name)` to call.
template <auto call> void expose(const char* name) {
  emscripten::function(
      name, +[](int wordCount) {
        return run([](Arguments& arguments, TapeWriter& result) { write(result, call(arguments)); },
                   wordCount);
      });
}

} // namespace tilewright::wasm
