#include "expose.hpp"

#include <stdexcept>

namespace tilewright::wasm {
namespace {

void writeError(TapeWriter& tape, const Error& error) {
  tape.abandon();
  tape.flag(false);
  tape.beginObject();
  FieldWriter field{tape};
  field("code", error.code);
  field("message", error.message);
  if (!error.option.empty()) field("option", error.option);
  if (!error.file.empty()) field("file", error.file);
  if (error.line > 0) field("line", error.line);
  field("fixes", error.fixes);
  tape.end();
}

} // namespace

int run(Operation operation, int wordCount) {
  static TapeWriter tape;
  const auto outOfMemory = [] {
    writeError(tape, {ErrorCode::Limit, "The job needs more than WebAssembly's 2 GiB of memory."});
  };
  try {
    tape.restart();
    tape.flag(true);
    Arguments arguments(wordCount);
    operation(arguments, tape);
  } catch (const Error& error) {
    writeError(tape, error);
  } catch (const std::bad_alloc&) {
    outOfMemory();
  } catch (const std::length_error&) {
    outOfMemory();
  }
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(tape.words()));
}

EMSCRIPTEN_BINDINGS(boundary) {
  emscripten::function(
      "shortTapeAddress",
      +[] { return static_cast<int>(reinterpret_cast<std::uintptr_t>(shortTape().data())); });
}

} // namespace tilewright::wasm
