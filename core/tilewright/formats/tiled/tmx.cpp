#include "tilewright/base/json.hpp"
#include "tilewright/formats/text_buffer.hpp"
#include "tilewright/formats/tiled/map.hpp"
#include "tilewright/formats/tiled/tileset.hpp"

namespace tilewright {
namespace {

using namespace tiled;

void addProperties(TextBuffer& out, const Value& properties) {
  out << "<properties>";
  for (const auto& [name, value] : properties.members()) {
    out << "<property name=\"" << name << "\" type=\"" << typeOf(value) << "\" value=\""
        << XmlText{value.isText() ? value.text() : writeJson(value)} << "\"/>";
  }
  out << "</properties>";
}

void addTileset(TextBuffer& out, const Map& map, std::string_view tileSize) {
  out << R"( <tileset firstgid="1" name="tilewright" )" << tileSize << " tilecount=\""
      << atlas::columns * atlas::rows << "\" columns=\"" << atlas::columns
      << "\">\n  <image source=\"" << atlas::fileName(map.tileSize) << "\" width=\""
      << atlas::columns * map.tileSize << "\" height=\"" << atlas::rows * map.tileSize << "\"/>\n";
  for (const TileInfo& tile : map.tileInfo) {
    out << "  <tile id=\"" << tile.id << "\">";
    addProperties(out, tile.properties);
    out << "</tile>\n";
  }
  out << " </tileset>\n";
}

void addObject(TextBuffer& out, const MapObject& item, int id) {
  out << "  <object id=\"" << id << "\" name=\"" << XmlText{item.name()} << "\" type=\""
      << XmlText{item.type} << "\" x=\"" << item.at.x << "\" y=\"" << item.at.y << "\" width=\""
      << item.size.x << "\" height=\"" << item.size.y << "\">";
  addProperties(out, item.properties());
  if (item.isPoint()) out << "<point/>";
  const char* separator = "<polyline points=\"";
  for (const Point point : item.points) {
    out << separator << point.x << ',' << point.y;
    separator = " ";
  }
  out << (item.points.empty() ? "" : "\"/>") << "</object>\n";
}

} // namespace

std::string writeTmx(const Level& level, const FormatOptions& options) {
  const Map map = mapOf(level, options);
  const std::string size = say("width=\"", map.width, "\" height=\"", map.height, '"');
  const std::string tileSize =
      say("tilewidth=\"", map.tileSize, "\" tileheight=\"", map.tileSize, '"');
  TextBuffer out;
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      << R"(<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" )"
      << R"(renderorder="right-down" infinite="0" )" << size << ' ' << tileSize
      << R"( nextlayerid="3" nextobjectid=")" << static_cast<int>(map.objects.size()) + 1
      << "\">\n ";
  addProperties(out, map.properties);
  out << '\n';
  addTileset(out, map, tileSize);
  out << R"( <layer id="1" name="cells" )" << size << ">\n  <data encoding=\"csv\">\n";
  out.addRows(map.tiles, map.width, ",\n");
  out << "\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"objects\">\n";
  int id = 0;
  for (const MapObject& item : map.objects) addObject(out, item, ++id);
  out << " </objectgroup>\n</map>\n";
  return out.take();
}

} // namespace tilewright
