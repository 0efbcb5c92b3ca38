#include "tilewright/base/json.hpp"
#include "tilewright/formats/text_buffer.hpp"
#include "tilewright/formats/tiled/map.hpp"
#include "tilewright/formats/tiled/tileset.hpp"

// Every field is written, even at its default: importers differ on what a missing one means.

namespace tilewright {
namespace {

using namespace tiled;

void addProperties(TextBuffer& out, const Value& properties) {
  const char* separator = "\"properties\":[";
  for (const auto& [name, value] : properties.members()) {
    out << separator << R"({"name":")" << name << R"(","type":")" << typeOf(value)
        << R"(","value":)" << writeJson(value) << '}';
    separator = ",";
  }
  out << ']';
}

void addTileset(TextBuffer& out, const Map& map) {
  out << R"({"firstgid":1,"name":"tilewright","image":")" << atlas::fileName(map.tileSize)
      << R"(","imagewidth":)" << atlas::columns * map.tileSize
      << ",\"imageheight\":" << atlas::rows * map.tileSize << ",\"tilewidth\":" << map.tileSize
      << ",\"tileheight\":" << map.tileSize << ",\"columns\":" << atlas::columns
      << ",\"tilecount\":" << atlas::columns * atlas::rows
      << R"(,"margin":0,"spacing":0,"tiles":[)";
  const char* separator = "\n";
  for (const TileInfo& tile : map.tileInfo) {
    out << separator << "{\"id\":" << tile.id << ',';
    addProperties(out, tile.properties);
    out << '}';
    separator = ",\n";
  }
  out << "]}";
}

void addObject(TextBuffer& out, const MapObject& item, int id) {
  out << "{\"id\":" << id << ",\"name\":" << writeJson(item.name())
      << ",\"type\":" << writeJson(item.type) << ",\"x\":" << item.at.x << ",\"y\":" << item.at.y
      << ",\"width\":" << item.size.x << ",\"height\":" << item.size.y
      << R"(,"rotation":0,"visible":true,)";
  addProperties(out, item.properties());
  if (item.isPoint()) out << ",\"point\":true";
  const char* separator = ",\"polyline\":[";
  for (const Point point : item.points) {
    out << separator << "{\"x\":" << point.x << ",\"y\":" << point.y << '}';
    separator = ",";
  }
  out << (item.points.empty() ? "}" : "]}");
}

} // namespace

std::string writeTmj(const Level& level, const FormatOptions& options) {
  constexpr const char* placement = R"(,"x":0,"y":0,"opacity":1,"visible":true,)";
  const Map map = mapOf(level, options);
  const std::string size = say("\"width\":", map.width, ",\"height\":", map.height);
  TextBuffer out;
  out << R"({"type":"map","version":"1.8","tiledversion":"1.8.2","orientation":"orthogonal",)"
      << R"("renderorder":"right-down","infinite":false,"compressionlevel":-1,)" << '\n'
      << size << ",\"tilewidth\":" << map.tileSize << ",\"tileheight\":" << map.tileSize
      << R"(,"nextlayerid":3,"nextobjectid":)" << static_cast<int>(map.objects.size()) + 1 << ",\n";
  addProperties(out, map.properties);
  out << ",\n\"tilesets\":[";
  addTileset(out, map);
  out << "],\n\"layers\":[\n"
      << R"({"id":1,"name":"cells","type":"tilelayer")" << placement << size << ",\"data\":[\n";
  out.addRows(map.tiles, map.width, ",\n");
  out << "]},\n"
      << R"({"id":2,"name":"objects","type":"objectgroup")" << placement
      << R"("draworder":"topdown","objects":[)";
  int id = 0;
  for (const MapObject& item : map.objects) {
    out << (id > 0 ? ",\n" : "\n");
    addObject(out, item, ++id);
  }
  out << "]}]}\n";
  return out.take();
}

} // namespace tilewright
