// The options whose plain data is not simply their fields: routes, tiles and weights.

#include "tilewright/generators/path/path.hpp"

#include <cmath>

namespace tilewright {
namespace {

void checkCount(double count, double most, std::string_view noun, const Place& place) {
  if (count <= most) return;
  place.fail(say("has ", count, ' ', noun, ", past the limit of ", most, '.'), ErrorCode::Limit);
}

} // namespace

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
