#include "tilewright/base/options.hpp"

#include <algorithm>
#include <cmath>

namespace tilewright {
namespace {

constexpr std::array<std::string_view, 9> kindNames{
    "integer", "number", "boolean", "choice", "text", "seed", "point", "mask", "custom"};

template <class Visit> void forEachOption(OptionsRef options, Visit visitOne) {
  struct Adapter final : OptionVisitor {
    explicit Adapter(Visit& callback) : callback(callback) {}
    void visit(void* member, const OptionCodec& codec, const Option& option) override {
      callback(member, codec, option);
    }
    Visit& callback;
  } adapter(visitOne);
  options.declare(adapter);
}

bool isNumeric(OptionKind kind) {
  return kind == OptionKind::Integer || kind == OptionKind::Number;
}

std::string allowedNumbers(OptionKind kind, const Option& option) {
  const std::string_view noun = kind == OptionKind::Integer ? "a whole number" : "a number";
  const bool hasMin = std::isfinite(option.min);
  const bool hasMax = std::isfinite(option.max);
  if (hasMin && hasMax) return say(noun, " from ", option.min, " to ", option.max);
  if (hasMin) return say(noun, " of at least ", option.min);
  return hasMax ? say(noun, " of at most ", option.max) : std::string(noun);
}

void checkNumber(const Value& value, OptionKind kind, const Option& option, const Place& place) {
  const auto* number = value.as<double>();
  const bool wellFormed = number != nullptr && std::isfinite(*number) &&
                          (kind == OptionKind::Number || *number == std::floor(*number));
  if (wellFormed && *number >= option.min && *number <= option.max) return;
  if (wellFormed && option.maxIsLimit && *number > option.max) {
    place.fail(say("is ", *number, ", past the limit of ", option.max, '.'), ErrorCode::Limit);
  }
  place.refuse(value, allowedNumbers(kind, option));
}

void refuseUnknownNames(const Object& given, OptionsRef options, const Place& place) {
  std::vector<std::string_view> names;
  forEachOption(options, [&](void*, const OptionCodec&, const Option& option) {
    names.push_back(option.name);
  });
  for (const Member& member : given) {
    if (member.value.isAbsent() || std::ranges::find(names, member.key) != names.end()) continue;
    const std::string_view nearest = nearestName(member.key, names);
    const std::string path = place.member(member.key).path();
    throw Error(ErrorCode::InvalidOption,
                say("There is no option ", quote(path), ". ",
                    nearest.empty() ? "" : say("Did you mean ", nearest, "? "),
                    names.empty() ? "None is taken here" : say("Use ", listAlternatives(names)),
                    '.'),
                place.parent == nullptr ? member.key : path.substr(0, path.find_first_of(".[")));
  }
}

/// The side called `name`, after setting it to `fromPicture` if the caller left it out.
int settleSide(OptionsRef options, std::string_view name, int fromPicture, const Value& given,
               const Place& place) {
  int side = 0;
  forEachOption(options, [&](void* member, const OptionCodec& codec, const Option& option) {
    if (option.name != name) return;
    if (fromPicture > 0 && given[name].isAbsent()) {
      checkNumber(fromPicture, codec.kind, option, place.member(name));
      codec.read(fromPicture, member, place.member(name));
    }
    side = codec.toValue(member).integer();
  });
  return side;
}

void fitMask(OptionsRef options, const Option& option, const Value& given, const Place& place) {
  const Place maskPlace = place.member(option.name);
  Mask mask;
  read(given[option.name], mask, maskPlace);
  const auto size = static_cast<std::int64_t>(mask.cells.size());
  const auto rows = static_cast<int>(mask.width > 0 ? size / mask.width : 0);
  const int width = settleSide(options, option.widthIn, mask.width, given, place);
  const int height = settleSide(options, option.heightIn, rows, given, place);
  if (size == std::int64_t{width} * height && (mask.width == 0 || mask.width == width)) return;
  maskPlace.fail(say("has ", mask.width > 0 ? say(mask.width, " x ", rows) : say(size),
                     " cells, but ", option.widthIn, " x ", option.heightIn, " is ", width, " x ",
                     height, '.'));
}

/// Every recipe of a maze or a cave has points, and a ValueBuilder is slow to make them.
Value valueOf(const void* member, const OptionCodec& codec) {
  if (&codec != &detail::codecOf<std::optional<Point>>) return codec.toValue(member);
  const auto& point = *static_cast<const std::optional<Point>*>(member);
  Value value;
  if (point) {
    value.set("x", point->x);
    value.set("y", point->y);
  }
  return value;
}

} // namespace

void detail::readOptions(const Value& given, OptionsRef out, const Place& place) {
  if (!given.isAbsent() && !given.isObject()) {
    Place{"options", ErrorCode::InvalidOption}.refuse(given, "an object");
  }
  std::size_t known = 0;
  std::optional<Option> mask;
  std::optional<Option> missing;
  forEachOption(out, [&](void* member, const OptionCodec& codec, const Option& option) {
    const Value& value = given[option.name];
    if (value.isAbsent()) {
      if (option.required && !missing) missing = option;
      return;
    }
    ++known;
    const Place optionPlace = place.member(option.name);
    if (isNumeric(codec.kind)) checkNumber(value, codec.kind, option, optionPlace);
    codec.read(value, member, optionPlace);
    if (!option.widthIn.empty()) mask = option;
  });
  if (given.isObject() && known != given.members().size()) {
    refuseUnknownNames(given.members(), out, place);
  }
  if (missing) place.member(missing->name).fail(say("is missing. ", missing->help));
  if (mask) fitMask(out, *mask, given, place);
}

Value writeOptions(OptionsRef options) {
  constexpr std::size_t usualOptions = 20;
  Object members;
  members.reserve(usualOptions);
  forEachOption(options, [&](void* member, const OptionCodec& codec, const Option& option) {
    Value value = valueOf(member, codec);
    if (!value.isAbsent()) members.push_back({std::string(option.name), std::move(value)});
  });
  return members;
}

void checkOptions(OptionsRef options) {
  forEachOption(options, [](void* member, const OptionCodec& codec, const Option& option) {
    if (!isNumeric(codec.kind) && codec.kind != OptionKind::Choice) return;
    const Value value = codec.toValue(member);
    if (value.isAbsent()) return;
    const Place place{option.name, ErrorCode::InvalidOption};
    if (codec.kind == OptionKind::Choice) {
      readChoice(value, codec.choices, place);
    } else {
      checkNumber(value, codec.kind, option, place);
    }
  });
}

Value describeOptions(OptionsRef defaults) {
  List described;
  forEachOption(defaults, [&](void* member, const OptionCodec& codec, const Option& option) {
    Value& out = described.emplace_back();
    out.set("name", option.name);
    out.set("kind", kindNames[static_cast<std::size_t>(codec.kind)]);
    out.set("help", option.help);
    if (option.required) {
      out.set("required", true);
    } else if (option.unset.empty()) {
      out.set("default", codec.toValue(member));
    } else {
      out.set("unset", option.unset);
    }
    if (std::isfinite(option.min)) out.set("min", option.min);
    if (std::isfinite(option.max)) out.set("max", option.max);
    if (option.sliderMax > 0) out.set("sliderMax", option.sliderMax);
    if (!codec.choices.empty())
      out.set("choices", List(codec.choices.begin(), codec.choices.end()));
    if (!option.type.empty()) out.set("type", option.type);
    if (!option.widthIn.empty()) out.set("sizedBy", List{option.widthIn, option.heightIn});
    out.set("advanced", option.advanced);
  });
  return described;
}

} // namespace tilewright
