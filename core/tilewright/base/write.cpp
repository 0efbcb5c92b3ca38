#include "tilewright/base/write.hpp"

namespace tilewright {

void write(Sink& sink, const Value& value) {
  if (const auto* number = value.as<double>()) {
    sink.number(*number);
  } else if (const auto* text = value.as<std::string>()) {
    sink.text(*text);
  } else if (const auto* flag = value.as<bool>()) {
    sink.flag(*flag);
  } else if (const auto* members = value.as<Object>()) {
    sink.beginObject();
    for (const Member& member : *members) {
      sink.key(member.key);
      write(sink, member.value);
    }
    sink.end();
  } else if (const auto* list = value.as<List>()) {
    write(sink, *list);
  } else if (const auto* bytes = value.as<Bytes>()) {
    sink.bytes(*bytes);
  } else if (const auto* ints = value.as<Ints>()) {
    sink.ints(*ints);
  } else if (const auto* floats = value.as<Floats>()) {
    sink.floats(*floats);
  } else if (const auto* doubles = value.as<Doubles>()) {
    sink.doubles(*doubles);
  } else if (const auto* point = value.as<Point>()) {
    sink.point(*point);
  } else if (value.isNull()) {
    sink.null();
  } else {
    sink.absent();
  }
}

} // namespace tilewright
