#include "tilewright/generators/path/path.hpp"

#include "expose.hpp"

namespace tilewright::wasm {
namespace {

Reachable findReachable(Arguments& arguments) { return reachable(arguments[0]); }

} // namespace

EMSCRIPTEN_BINDINGS(path) { expose<findReachable>("reachable"); }

} // namespace tilewright::wasm
