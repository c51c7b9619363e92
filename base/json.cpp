#include "base/json.h"

#include <simdjson.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/json_writer.h"
#include "base/text.h"

namespace base {

using Element = simdjson::dom::element;
using ElementType = simdjson::dom::element_type;

struct ParsedJson {
  std::string source;
  simdjson::dom::document values;

  [[nodiscard]] Field field(Element value) const {
    return {*this, std::bit_cast<Field::Handle>(value)};
  }
  [[nodiscard]] static Element element(const Field& field) {
    return std::bit_cast<Element>(field.value_);
  }
  [[nodiscard]] static bool is_same(Element value, const Field& field) {
    return std::bit_cast<Field::Handle>(value) == field.value_;
  }
};

namespace {

// A parser's buffers are several times the size of its text. Each thread keeps one for short texts.
constexpr std::size_t kShortText = 1 << 20;

simdjson::dom::array list_in(Element value) { return value.get_array().value_unsafe(); }
simdjson::dom::object object_in(Element value) { return value.get_object().value_unsafe(); }

void require_within_limits(std::string_view text, const std::string& source) {
  std::size_t values = 0;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    const bool opens = c == '[' || c == '{';
    if (opens && ++depth > kDeepestNesting) {
      throw FormatError(source + ": it nests deeper than " + std::to_string(kDeepestNesting) +
                        " levels");
    }
    if (c == ']' || c == '}') --depth;
    if ((opens || c == ',') && ++values > kMostValues) {
      throw FormatError(source + ": it has more than " + std::to_string(kMostValues) + " values");
    }
  }
}

// The quick parser does not say where a text is wrong, so the other library is asked.
std::string syntax_fault(std::string_view text, simdjson::error_code error) {
  // Its message would quote all the line breaks before the fault, at eight bytes for each.
  std::string blanked(text);
  const auto is_space = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (is_space(text[i]) && is_space(text[i - 1])) blanked[i] = ' ';
  }
  try {
    std::ignore = Json::parse(blanked, [](int, Json::parse_event_t, Json&) { return false; });
  } catch (const Json::parse_error& fault) {
    const std::string_view before = text.substr(0, fault.byte - 1);
    const std::string_view cause = fault.what();
    return "parse error at line " + std::to_string(std::ranges::count(before, '\n') + 1) +
           ", column " + std::to_string(before.size() - before.rfind('\n')) +
           printable(cause.substr(cause.find(": "), 160));
  } catch (const Json::out_of_range&) {
    return "a number is too large";
  }
  return error == simdjson::NUMBER_ERROR ? "a number is too large" : simdjson::error_message(error);
}

simdjson::error_code parse(simdjson::dom::parser& parser, std::string_view text, bool is_padded,
                           int levels, simdjson::dom::document& values) {
  if (parser.capacity() <= text.size() &&
      parser.allocate(text.size() + 64, levels) != simdjson::SUCCESS) {
    throw std::bad_alloc();
  }
  const auto error =
      parser.parse_into_document(values, text.data(), text.size(), !is_padded).error();
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  return error;
}

// Leaves in `path` the way from `value` to `field`, if there is one.
bool find_path(Element value, const Field& field, std::string& path) {
  if (ParsedJson::is_same(value, field)) return true;
  if (value.is_array()) {
    std::size_t index = 0;
    for (const Element item : list_in(value)) {
      if (find_path(item, field, path)) {
        path.insert(0, '[' + std::to_string(index) + ']');
        return true;
      }
      ++index;
    }
  } else if (value.is_object()) {
    for (const auto [key, member] : object_in(value)) {
      if (!find_path(member, field, path)) continue;
      path.insert(0, '.' + std::string(key));
      return true;
    }
  }
  return false;
}

// Takes one from `budget` for each value inside, and leaves off when that is negative.
Json tree_of(Element value, std::int64_t& budget) {
  Json tree;
  switch (value.type()) {
    case ElementType::ARRAY:
      tree = Json::array();
      for (const Element item : list_in(value)) {
        if (--budget < 0) break;
        tree.push_back(tree_of(item, budget));
      }
      return tree;
    case ElementType::OBJECT:
      tree = Json::object();
      for (const auto [key, member] : object_in(value)) {
        if (--budget < 0) break;
        tree[std::string(key)] = tree_of(member, budget);
      }
      return tree;
    case ElementType::INT64:
    case ElementType::UINT64:
      if (value.is_uint64()) return value.get_uint64().value_unsafe();
      return value.get_int64().value_unsafe();
    case ElementType::DOUBLE:
      return value.get_double().value_unsafe();
    case ElementType::STRING:
      return value.get_string().value_unsafe();
    case ElementType::BOOL:
      return value.get_bool().value_unsafe();
    default:
      return tree;
  }
}

void write_element(JsonWriter& out, Element value) {
  if (std::int64_t whole = 0; value.get(whole) == simdjson::SUCCESS) {
    out.value(whole);
  } else if (value.is_string()) {
    out.value(value.get_string().value_unsafe());
  } else if (value.is_array()) {
    out.open_list();
    for (const Element item : list_in(value)) write_element(out, item);
    out.close_list();
  } else if (value.is_object()) {
    out.open_object();
    for (const auto [key, member] : object_in(value)) write_element(out.key(key), member);
    out.close_object();
  } else {
    out.raw(simdjson::to_string(value));
  }
}

// 3.0 is one too: JSON Schema counts it as an integer, and some tools write it for one.
bool read_whole(Element value, std::int64_t& whole) {
  if (value.get(whole) == simdjson::SUCCESS) return true;
  if (value.type() != ElementType::DOUBLE) return false;
  const double number = value.get_double().value_unsafe();
  if (std::abs(number) >= 0x1p53 || number != std::trunc(number)) return false;
  whole = static_cast<std::int64_t>(number);
  return true;
}

// These keep the making of a message out of the functions that read every value.
[[noreturn, gnu::noinline]] void refuse(const Field& field, const char* problem) {
  field.fail(problem);
}

[[noreturn, gnu::noinline]] void refuse_count(const Field& field, const char* side,
                                              std::size_t limit) {
  field.fail(std::string("has ") + side + " than " + std::to_string(limit) + " items");
}

[[noreturn, gnu::noinline]] void refuse_number(const Field& field, std::int64_t least,
                                               std::int64_t most) {
  field.fail("is not a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

}  // namespace

// Here and below, flattening inlines the parser's small functions, which GCC would otherwise call.
[[gnu::flatten]] std::optional<Field> Field::member(std::string_view key) const {
  const Element value = ParsedJson::element(*this);
  if (!value.is_object()) refuse(*this, "is not an object");
  std::optional<Field> found;
  const simdjson::dom::object members = object_in(value);
  for (auto one = members.begin(), end = members.end(); one != end; ++one) {
    // Comparing the first letters spares most of the calls that compare the rest.
    const std::string_view name = one.key();
    if (name.size() == key.size() && (key.empty() || name[0] == key[0]) && name == key) {
      found = document_->field(one.value());
    }
  }
  return found;
}

Field Field::operator[](std::string_view key) const {
  const std::optional<Field> found = member(key);
  if (!found) fail("has no \"" + std::string(key) + '"');
  return *found;
}

std::optional<Field> Field::find(std::string_view key) const {
  const std::optional<Field> found = member(key);
  return found && ParsedJson::element(*found).is_null() ? std::nullopt : found;
}

std::vector<std::string_view> Field::keys() const {
  const Element value = ParsedJson::element(*this);
  if (!value.is_object()) fail("is not an object");
  std::vector<std::string_view> keys;
  for (const auto one : object_in(value)) keys.push_back(one.key);
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

std::size_t Field::size() const {
  const Element value = ParsedJson::element(*this);
  if (!value.is_array()) refuse(*this, "is not a list");
  return list_in(value).size();
}

void Field::require_list(std::size_t fewest, std::size_t most) const {
  const std::size_t count = size();
  if (count < fewest) refuse_count(*this, "fewer", fewest);
  if (count > most) refuse_count(*this, "more", most);
}

std::vector<Field> Field::items(std::size_t fewest, std::size_t most) const {
  require_list(fewest, std::min(most, kMostItems));
  const simdjson::dom::array list = list_in(ParsedJson::element(*this));
  std::vector<Field> fields;
  fields.reserve(list.size());
  for (const Element item : list) fields.push_back(document_->field(item));
  return fields;
}

[[gnu::flatten]] ShortList Field::few_items(std::size_t fewest, std::size_t most) const {
  require_list(fewest, std::min(most, ShortList::kMost));
  ShortList list;
  for (const Element item : list_in(ParsedJson::element(*this))) {
    list.items_[list.size_++] = document_->field(item);
  }
  return list;
}

void Field::for_each(const std::function<void(const Field&)>& visit, std::size_t fewest,
                     std::size_t most) const {
  require_list(fewest, most);
  for (const Element item : list_in(ParsedJson::element(*this))) visit(document_->field(item));
}

Json Field::json(std::size_t most_values) const {
  auto budget = static_cast<std::int64_t>(most_values);
  Json tree = tree_of(ParsedJson::element(*this), budget);
  if (budget < 0) fail("holds more than " + std::to_string(most_values) + " values");
  return tree;
}

std::string Field::line() const {
  JsonWriter out;
  write_element(out, ParsedJson::element(*this));
  return std::move(out).text();
}

bool Field::is_text() const { return ParsedJson::element(*this).is_string(); }

[[gnu::flatten]] std::string_view Field::view() const {
  std::string_view text;
  if (ParsedJson::element(*this).get(text) != simdjson::SUCCESS) refuse(*this, "is not a string");
  return text;
}

bool Field::boolean() const {
  bool value = false;
  if (ParsedJson::element(*this).get(value) != simdjson::SUCCESS) fail("is not true or false");
  return value;
}

double Field::number(double least, double most) const {
  double number = 0;
  if (ParsedJson::element(*this).get(number) != simdjson::SUCCESS) fail("is not a number");
  if (number < least) fail("is less than " + to_line(least));
  if (number > most) fail("is more than " + to_line(most));
  return number;
}

[[gnu::flatten]] std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
  std::int64_t number = 0;
  if (!read_whole(ParsedJson::element(*this), number) || number < least || number > most) {
    refuse_number(*this, least, most);
  }
  return number;
}

std::uint64_t Field::seed() const {
  const Element value = ParsedJson::element(*this);
  if (value.is_uint64()) return value.get_uint64().value_unsafe();
  std::int64_t number = 0;
  if (!read_whole(value, number) || number < 0) fail("is not a whole number from 0 to 2^64 - 1");
  return number;
}

void Field::require_version(int newest) const {
  const std::int64_t version = (*this)["version"].integer(1, std::numeric_limits<int>::max());
  if (version <= newest) return;
  fail("has format version " + std::to_string(version) + ", and this referee reads up to version " +
       std::to_string(newest));
}

std::string Field::describe(const std::string& problem) const {
  std::string path;
  find_path(document_->values.root(), *this, path);
  if (path.starts_with('.')) path.erase(0, 1);
  return document_->source + ": " + (path.empty() ? "it" : path) + ' ' + problem;
}

void Field::fail(const std::string& problem) const { throw FormatError(describe(problem)); }

Document::Document(std::string_view text, std::string source, std::size_t spare_bytes) {
  const bool is_padded = spare_bytes >= simdjson::SIMDJSON_PADDING;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  // Parsing takes memory for each value.
  if (text.size() > kMostValues) require_within_limits(text, source);
  auto parsed = std::make_shared<ParsedJson>();
  thread_local simdjson::dom::parser kept;
  simdjson::dom::parser once;
  auto error = parse(text.size() <= kShortText ? kept : once, text, is_padded, kDeepestNesting,
                     parsed->values);
  if (error != simdjson::SUCCESS) require_within_limits(text, source);
  if (error == simdjson::DEPTH_ERROR) {
    // The parser counts the values in the deepest list as one more level.
    once = simdjson::dom::parser();
    error = parse(once, text, is_padded, kDeepestNesting + 1, parsed->values);
  }
  if (error != simdjson::SUCCESS) {
    throw FormatError(source + ": it is not valid JSON: " + syntax_fault(text, error));
  }
  parsed->source = std::move(source);
  parsed_ = std::move(parsed);
}

Document Document::read(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  return {text, path, text.capacity() - text.size()};
}

const std::string& Document::source() const { return parsed_->source; }

Field Document::root() const { return parsed_->field(parsed_->values.root()); }

}  // namespace base
