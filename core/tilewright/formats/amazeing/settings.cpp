#include "tilewright/formats/amazeing/settings.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/amazeing/config.hpp"
#include "tilewright/formats/amazeing/syntax.hpp"

#include <algorithm>

namespace tilewright::amazeing {
namespace {

/// In the order of `Key`, and then other names for the last.
constexpr std::array<std::string_view, 11> keyNames{
    "WIDTH", "HEIGHT",    "ENTRY", "EXIT",      "OUTPUT_FILE",         "PERFECT",
    "SEED",  "ALGORITHM", "ALGO",  "GENERATOR", "GENERATION_ALGORITHM"};

Setting* settingFor(Settings& settings, std::string_view key) {
  const std::string lowered = lowerCase(key);
  for (std::size_t i = 0; i < keyNames.size(); ++i) {
    if (lowered != lowerCase(keyNames[i])) continue;
    return &settings.byKey[std::min(i, settings.byKey.size() - 1)];
  }
  return nullptr;
}

/// A # begins a comment only after a blank and outside quotes, so a name or seed may hold one.
std::string_view valueIn(std::string_view rest) {
  const std::string_view value = trim(rest);
  if (value.starts_with('"') || value.starts_with('\'')) {
    const std::size_t close = value.find(value[0], 1);
    const std::string_view after = trim(value.substr(close + 1));
    if (after.empty() || after.starts_with('#')) return value.substr(1, close - 1);
  }
  return trim(rest.substr(0, std::min(rest.find(" #"), rest.find("\t#"))));
}

void checkRequired(const Settings& settings, std::string_view fileName) {
  std::vector<std::string_view> missing;
  for (std::size_t i = 0; i < static_cast<std::size_t>(Key::Seed); ++i) {
    if (settings.byKey[i].line == 0) missing.push_back(keyNames[i]);
  }
  if (missing.empty()) return;
  failInFile(fileName, 0,
             say("a required key is missing: there is no ", listAlternatives(missing), '.'));
}

} // namespace

void Setting::fail(std::string_view cause, ErrorCode code) const {
  failInFile(file, line, cause, code);
}

void Setting::refuse(std::string_view allowed) const {
  fail(say(key, " must be ", allowed, ", not ", quote(value), '.'));
}

Settings readSettings(std::string_view text, std::string_view fileName) {
  Settings settings;
  int number = 0;
  for (const std::string_view untrimmed : linesOf(text, fileName, maxConfigBytes)) {
    ++number;
    const std::string_view line = trim(untrimmed);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
      failInFile(fileName, number, say(quote(line), " is neither KEY=VALUE nor a # comment."));
    }
    const Setting read{trim(line.substr(0, equals)), valueIn(line.substr(equals + 1)), fileName,
                       number};
    Setting* const setting = settingFor(settings, read.key);
    if (setting == nullptr) continue;
    if (setting->line > 0 && setting->value != read.value) {
      read.fail(say(read.key, " is ", quote(read.value), " here, but ", setting->key, " is ",
                    quote(setting->value), " on line ", setting->line, ". Keep one."));
    }
    *setting = read;
  }
  checkRequired(settings, fileName);
  return settings;
}

} // namespace tilewright::amazeing
