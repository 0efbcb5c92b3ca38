#include "tilewright/base/json.hpp"

#include "tilewright/base/error.hpp"
#include "tilewright/base/write.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace tilewright {
namespace {

using Json = nlohmann::json;

// NOLINTBEGIN(readability-identifier-naming): the library calls these by name.
struct JsonReader {
  std::string_view source;
  std::string_view fileName;
  JsonWatcher watch;
  ValueBuilder builder{};

  bool null() { return builder.null(), true; }
  bool boolean(bool value) { return builder.flag(value), true; }
  bool number_integer(std::int64_t value) { return number_float(static_cast<double>(value), {}); }
  bool number_unsigned(std::uint64_t value) { return number_float(static_cast<double>(value), {}); }
  bool number_float(double value, std::string_view /*spelling*/) {
    return builder.number(value), true;
  }
  bool string(const std::string& value) { return builder.text(value), true; }
  bool binary(const Json::binary_t& value) { return builder.bytes(value), true; }
  bool start_object(std::size_t /*size*/) { return builder.beginObject(), true; }
  bool start_array(std::size_t /*size*/) { return builder.beginList(), true; }
  bool end_object() { return builder.end(), true; }
  bool end_array() { return builder.end(), true; }

  bool key(const std::string& name) {
    // No object of ours has more, and looking among a million keys for each would take hours.
    constexpr std::size_t mostCompared = 32;
    const Value& object = builder.innermost();
    if (object.members().size() < mostCompared) {
      if (!object[name].isAbsent()) {
        throw errorInFile(fileName, 0, say("the key ", quote(name), " is given twice."));
      }
      if (watch != nullptr && builder.depth() == 1) watch(object, fileName);
    }
    return builder.key(name), true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) const {
    const std::string_view before = source.substr(0, position > 0 ? position - 1 : 0);
    const auto line = static_cast<int>(countOf(before, '\n')) + 1;
    const std::string_view rest = source.substr(before.size());
    throw errorInFile(fileName, line,
                      rest.empty() ? std::string("the JSON ends too early.")
                                   : say("this is not valid JSON near ", quote(rest), '.'));
  }
};
// NOLINTEND(readability-identifier-naming)

std::string dumpScalar(const Json& scalar) {
  return scalar.dump(-1, ' ', false, Json::error_handler_t::replace);
}

class JsonWriter final : public Sink {
public:
  explicit JsonWriter(int openLevels) : openLevels(static_cast<std::size_t>(openLevels)) {}

  void absent() override {
    if (pendingKey) {
      pendingKey.reset();
    } else {
      null();
    }
  }
  void null() override { item("null"); }
  void flag(bool value) override { item(value ? "true" : "false"); }
  void number(double value) override {
    constexpr double largestExact = 9007199254740992.0;
    const bool whole = value == std::floor(value) && std::abs(value) <= largestExact;
    item(whole ? std::to_string(static_cast<long long>(value)) : dumpScalar(value));
  }
  void text(std::string_view value) override {
    item({});
    addQuoted(value);
  }
  void bytes(std::span<const std::uint8_t> values) override { numbers(values); }
  void ints(std::span<const std::int32_t> values) override { numbers(values); }
  void floats(std::span<const float> values) override { numbers(values); }
  void doubles(std::span<const double> values) override { numbers(values); }
  void beginList() override { begin("[", ']'); }
  void beginObject() override { begin("{", '}'); }
  void key(std::string_view name) override { pendingKey = name; }
  void end() override {
    if (!isFirst && isOpen()) newLine(closers.size() - 1);
    out += closers.back();
    closers.pop_back();
    isFirst = false;
  }

  std::string take() { return std::move(out); }

private:
  bool isOpen() const { return !closers.empty() && closers.size() <= openLevels; }

  void newLine(std::size_t depth) {
    out += '\n';
    out.append(2 * depth, ' ');
  }

  void addQuoted(std::string_view text) {
    // Setting up the library's writer takes ten times as long as a key does.
    if (needsNoEscapes(text)) {
      out.append("\"").append(text).append("\"");
    } else {
      out += dumpScalar(text);
    }
  }

  void item(std::string_view spelling) {
    if (!isFirst) out += ',';
    if (isOpen()) newLine(closers.size());
    if (pendingKey) {
      addQuoted(*pendingKey);
      out += isOpen() ? ": " : ":";
    }
    pendingKey.reset();
    out += spelling;
    isFirst = false;
  }

  void begin(std::string_view opener, char closer) {
    item(opener);
    closers += closer;
    isFirst = true;
  }

  /// Always on one line: these hold a number a cell.
  template <class Number> void numbers(std::span<const Number> values) {
    const std::size_t outerLevels = openLevels;
    beginList();
    openLevels = 0;
    for (const Number value : values) number(value);
    end();
    openLevels = outerLevels;
  }

  std::size_t openLevels;
  std::string out;
  std::string closers;
  std::optional<std::string_view> pendingKey;
  bool isFirst = true;
};

} // namespace

Value parseJson(std::string_view text, std::string_view fileName, JsonWatcher watch) {
  JsonReader reader{text, fileName, watch};
  // The parser is named directly, since `sax_parse` would link five binary formats as well.
  using Input = nlohmann::detail::iterator_input_adapter<const char*>;
  nlohmann::detail::parser<Json, Input>(Input(text.data(), text.data() + text.size()))
      .sax_parse(&reader);
  return reader.builder.take();
}

std::string writeJson(const Value& value, int openLevels) {
  JsonWriter writer(openLevels);
  write(writer, value);
  return writer.take();
}

} // namespace tilewright
