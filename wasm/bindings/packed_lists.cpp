#include "packed_lists.hpp"

#include "tilewright/base/read.hpp"

namespace tilewright::wasm {
namespace {

struct WordReader {
  const std::int32_t* next;
  const List& texts;

  void take(int& out) { out = *next++; }
  void take(std::string& out) { out = texts[*next++].text(); }
  void take(WaypointType& out) { read(texts[*next++], out, {"A waypoint's type"}); }
  void take(Point& out) { out = {*next++, *next++}; }
  template <HasFields Struct> void take(Struct& out) { Struct::fields(out, *this); }
  template <class T> void take(std::vector<T>& out) {
    out = std::vector<T>(static_cast<std::size_t>(*next++));
    for (T& item : out) take(item);
  }

  template <class T> void operator()(std::string_view /*name*/, T& out, MayOmit /*tag*/ = {}) {
    take(out);
  }
};

} // namespace

void unpackLists(const Value& packed, Level& level) {
  if (packed.isAbsent()) return;
  WordReader reader{packed["words"].as<Ints>()->data(), packed["texts"].list()};
  reader.take(level.rooms);
  reader.take(level.markers);
  reader.take(level.routes);
  if (*reader.next++ != 0) reader.take(level.roomGraph.emplace());
}

} // namespace tilewright::wasm
