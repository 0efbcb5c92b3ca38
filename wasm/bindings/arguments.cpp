#include "arguments.hpp"

#include "packed_lists.hpp"
#include "tape.hpp"
#include "tilewright/base/bytes.hpp"

namespace tilewright::wasm {
namespace {

/// The encoder has refused nesting past `maxValueDepth`, which bounds the recursion.
class TapeReader {
public:
  explicit TapeReader(const std::int32_t* words) : next(words) {}

  List list(std::size_t expected = usualItems) {
    List items;
    items.reserve(expected);
    while (*next != TagEnd) {
      // Numbers are made in place, which saves a move and a destructor.
      if (*next == TagInt) {
        items.emplace_back(next[1]);
        next += 2;
      } else {
        items.push_back(value());
      }
    }
    ++next;
    return items;
  }

  /// A TagAbsent follows, which holds the grid's place in the list.
  Grid grid() {
    Grid found{next[1], next[2], Bytes(static_cast<std::size_t>(next[3]))};
    copyIn(found.cells.data());
    next += 4;
    return found;
  }

private:
  static constexpr std::size_t usualItems = 4;

  template <class Array> Array attachment() {
    Array array;
    array.resize(static_cast<std::size_t>(*next++));
    copyIn(array.data());
    return array;
  }

  std::string text(std::int32_t tag) {
    if (tag == TagText) return attachment<std::string>();
    std::string letters(static_cast<std::size_t>(*next++), '\0');
    for (char& letter : letters) letter = static_cast<char>(*next++);
    return letters;
  }

  Object members() {
    Object found;
    found.reserve(usualItems);
    while (*next != TagEnd) {
      std::string key = text(*next++);
      if (*next == TagInt) {
        found.emplace_back(std::move(key), next[1]);
        next += 2;
      } else {
        found.emplace_back(std::move(key), value());
      }
    }
    ++next;
    return found;
  }

  double twoWords() {
    next += 2;
    return loadBytes<double>(next - 2);
  }

  Value value() {
    switch (const std::int32_t tag = *next++) {
    case TagNull: return nullptr;
    case TagFalse: return false;
    case TagTrue: return true;
    case TagInt: return *next++;
    case TagDouble: return twoWords();
    case TagList: return list();
    case TagObject: return members();
    case TagAscii:
    case TagText: return text(tag);
    case TagBytes: return attachment<Bytes>();
    case TagInts: return attachment<Ints>();
    case TagFloats: return attachment<Floats>();
    case TagDoubles: return attachment<Doubles>();
    case TagPoint: return Value(Point{*next++, *next++});
    case TagForeign: return Foreign{};
    default: return {};
    }
  }

  const std::int32_t* next;
};

} // namespace

std::span<std::int32_t> shortTape() {
  static std::array<std::int32_t, 1024> words;
  return words;
}

std::string_view Arguments::text(std::size_t index, const Place& place) const {
  const Value& given = (*this)[index];
  if (!given.isText()) place.refuse(given, "a string");
  return given.text();
}

std::string_view Arguments::optionalText(std::size_t index, const Place& place) const {
  return (*this)[index].isAbsent() ? "" : text(index, place);
}

Seed Arguments::freshSeed(std::size_t index) const {
  return readableSeed(static_cast<std::uint32_t>((*this)[index].integer()));
}

Value Arguments::take(std::size_t index) {
  return index < values.size() ? std::exchange(values[index], {}) : Value();
}

Arguments::Arguments(int wordCount) {
  constexpr std::size_t mostArguments = 10;
  if (wordCount == 0) return;
  Ints longTape;
  const std::int32_t* tape = shortTape().data();
  if (wordCount > std::ssize(shortTape())) {
    longTape.resize(static_cast<std::size_t>(wordCount));
    copyIn(longTape.data());
    tape = longTape.data();
  }
  TapeReader reader(tape);
  if (tape[0] == TagGrid) firstGrid = reader.grid();
  values = reader.list(mostArguments);
}

template <class T> void Arguments::takeFields(std::size_t index, std::string_view name, T& out) {
  if (index == 0 && firstGrid) {
    static_cast<Grid&>(out) = std::move(*firstGrid);
    return;
  }
  Bytes cells;
  if (auto* members = index < values.size() ? values[index].as<Object>() : nullptr) {
    for (Member& member : *members) {
      if (member.key == "cells" && member.value.as<Bytes>()) cells.swap(*member.value.as<Bytes>());
    }
  }
  readFields((*this)[index], out, Place{name});
  if (out.cells.empty()) out.cells = std::move(cells);
}

Grid Arguments::takeGrid(std::size_t index, std::string_view name) {
  Grid grid;
  takeFields(index, name, grid);
  checkGrid(grid);
  return grid;
}

Level Arguments::takeLevel(std::size_t index, std::string_view name) {
  Level level;
  takeFields(index, name, level);
  unpackLists((*this)[index]["packed"], level);
  checkLevel(level);
  return level;
}

const Value& Arguments::operator[](std::size_t index) const {
  static const Value absent;
  return index < values.size() ? values[index] : absent;
}

} // namespace tilewright::wasm
