#include "base/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <tuple>

#include "base/files.h"
#include "base/outline.h"
#include "base/text.h"

namespace base {
namespace {

// Before parsing, which would build all the levels first.
bool nests_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= kDeepestNesting; ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (!in_string && (c == '[' || c == '{')) ++depth;
    if (!in_string && (c == ']' || c == '}')) --depth;
  }
  return depth > kDeepestNesting;
}

// As 3.0 is, which JSON Schema counts as an integer and some tools write for one.
bool is_whole_float(const Json& value) {
  if (!value.is_number_float()) return false;
  const auto number = value.get<double>();
  return std::abs(number) < 0x1p53 && number == std::trunc(number);
}

Json parse(std::string_view text, const std::string& source) {
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw FormatError(
        source + ": it is not valid JSON: " + printable(cause.substr(cause.find(' ') + 1, 200)));
  }
}

}  // namespace

Field Field::operator[](std::string_view key) const {
  if (!value_->is_object()) fail("is not an object");
  const auto member = value_->find(key);
  if (member == value_->end()) fail("has no \"" + std::string(key) + '"');
  return {*member, *source_, (path_.empty() ? "" : path_ + '.').append(key), outline_};
}

std::optional<Field> Field::find(std::string_view key) const {
  if (value_->is_object() && !value_->contains(key)) return std::nullopt;
  Field member = (*this)[key];
  if (member.value_->is_null()) return std::nullopt;
  return member;
}

std::vector<std::string_view> Field::keys() const {
  if (!value_->is_object()) fail("is not an object");
  std::vector<std::string_view> keys;
  keys.reserve(value_->size());
  for (const auto& member : value_->get_ref<const Json::object_t&>())
    keys.emplace_back(member.first);
  return keys;
}

std::size_t Field::size() const {
  if (!value_->is_array()) fail("is not a list");
  return outline_ != nullptr ? outline_->list(*value_).items : value_->size();
}

void Field::require_list(std::size_t fewest, std::size_t most) const {
  if (size() < fewest) fail("has fewer than " + std::to_string(fewest) + " items");
  if (size() > most) fail("has more than " + std::to_string(most) + " items");
}

Field Field::item(const Json& value, std::size_t index) const {
  return {value, *source_, path_ + '[' + std::to_string(index) + ']'};
}

std::vector<Field> Field::items(std::size_t fewest, std::size_t most) const {
  require_list(fewest, std::min(most, kMostValuesInItem));
  const Json& list = json();
  std::vector<Field> fields;
  fields.reserve(list.size());
  for (const Json& value : list) fields.push_back(item(value, fields.size()));
  return fields;
}

void Field::for_each(const std::function<void(const Field&)>& visit, std::size_t fewest,
                     std::size_t most) const {
  require_list(fewest, most);
  std::size_t index = 0;
  const auto visit_all = [&](const Json& list) {
    for (const Json& value : list) visit(item(value, index++));
  };
  if (outline_ == nullptr) return visit_all(*value_);
  for (const std::string& part : outline_->list(*value_).parts) visit_all(Json::parse(part));
}

const Json& Field::json(std::size_t most_values) const {
  if (outline_ == nullptr || !value_->is_structured()) return *value_;
  if (outline_->values_in(*value_) > most_values) {
    fail("holds more than " + std::to_string(most_values) + " values");
  }
  return outline_->filled(*value_);
}

const std::string& Field::text() const {
  if (!value_->is_string()) fail("is not a string");
  return value_->get_ref<const std::string&>();
}

bool Field::boolean() const {
  if (!value_->is_boolean()) fail("is not true or false");
  return value_->get<bool>();
}

double Field::number(double least, double most) const {
  if (!value_->is_number()) fail("is not a number");
  const auto number = value_->get<double>();
  if (number < least) fail("is less than " + to_line(least));
  if (number > most) fail("is more than " + to_line(most));
  return number;
}

std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
  const bool fits = value_->is_number_unsigned()
                        ? value_->get<std::int64_t>() >= 0
                        : value_->is_number_integer() || is_whole_float(*value_);
  const std::int64_t number = fits ? value_->get<std::int64_t>() : 0;
  if (!fits || number < least || number > most) {
    fail("is not a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return number;
}

std::uint64_t Field::seed() const {
  if (is_whole_float(*value_)) return integer(0, std::numeric_limits<std::int64_t>::max());
  if (!value_->is_number_unsigned()) fail("is not a whole number from 0 to 2^64 - 1");
  return value_->get<std::uint64_t>();
}

std::string Field::describe(const std::string& problem) const {
  return *source_ + ": " + (path_.empty() ? "it" : path_) + ' ' + problem;
}

void Field::fail(const std::string& problem) const { throw FormatError(describe(problem)); }

Document::Document(std::string_view text, std::string source) : source_(std::move(source)) {
  if (nests_too_deep(text)) {
    throw FormatError(source_ + ": it nests deeper than " + std::to_string(kDeepestNesting) +
                      " levels");
  }
  // A value takes at least two bytes, with its comma.
  if (text.size() <= 2 * kMostValuesInItem) {
    json_ = std::make_shared<Json>(parse(text, source_));
    return;
  }
  try {
    outline_ = std::make_shared<Outline>(text);
    json_ = {outline_, &outline_->root()};
  } catch (const std::invalid_argument& error) {
    throw FormatError(source_ + ": it " + error.what());
  }
}

Document Document::read(const std::filesystem::path& path) { return {read_file(path), path}; }

void require_readable(std::string_view text, const std::string& name) {
  const std::string source = "cannot write " + name;
  if (text.size() > kLargestFile) throw FormatError(source + ": it would be larger than 64 MiB");
  std::ignore = Document(text, source);
}

std::string to_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string to_text(const Json& object) {
  std::vector<Json::const_iterator> members;
  for (auto member = object.begin(); member != object.end(); ++member) members.push_back(member);
  const auto bulk = [](const Json& value) { return value.is_array() ? 1 + value.size() : 0; };
  std::stable_sort(members.begin(), members.end(),
                   [&](const auto& a, const auto& b) { return bulk(*a) < bulk(*b); });

  std::string text = "{";
  for (const auto& member : members) {
    text += (text.size() > 1 ? ",\n  " : "\n  ") + to_line(member.key()) + ": ";
    if (!member->is_array() || member->empty()) {
      text += to_line(*member);
      continue;
    }
    const char* separator = "[\n    ";
    for (const Json& item : *member) text += std::exchange(separator, ",\n    ") + to_line(item);
    text += "\n  ]";
  }
  return text + "\n}\n";
}

}  // namespace base
