// Writes JSON straight to text, for what would take many times as long to build as a Json first.
#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.h"

namespace base {

// It gives the same text as to_line(), but for the order of keys. The caller must close what it
// opens, and give each key a value.
class JsonWriter {
 public:
  explicit JsonWriter(std::size_t expected_bytes = 256) : text_(expected_bytes, '\0') {}

  JsonWriter& open_object() { return open('{'); }
  JsonWriter& close_object() { return close('}'); }
  JsonWriter& open_list() { return open('['); }
  JsonWriter& close_list() { return close(']'); }

  JsonWriter& key(std::string_view name) { return value(name).as_key(); }
  // Makes a key of the string that has just been written.
  JsonWriter& as_key() {
    text_[size_ - 1] = ':';
    return *this;
  }
  template <class Value>
  JsonWriter& member(std::string_view name, const Value& item) {
    return key(name).value(item);
  }

  JsonWriter& value(std::string_view text);
  JsonWriter& value(double number);
  JsonWriter& value(std::same_as<bool> auto truth) { return raw(truth ? "true" : "false"); }
  template <std::integral Number>
  requires(!std::same_as<Number, bool>) JsonWriter& value(Number number) {
    constexpr std::size_t kLongest = 20;
    return add(kLongest, [&](char* out) { return std::to_chars(out, out + kLongest, number).ptr; });
  }
  JsonWriter& null() { return raw("null"); }
  JsonWriter& tree(const Json& json) { return raw(to_line(json)); }
  // A value that is JSON already.
  JsonWriter& raw(std::string_view json) {
    return add(json.size(), [&](char* out) { return std::copy(json.begin(), json.end(), out); });
  }
  // A string that needs no escapes. write(start) puts at most `longest` bytes, and returns their
  // end.
  template <class Write>
  JsonWriter& plain(std::size_t longest, const Write& write) {
    return add(longest + 2, [&](char* out) {
      *out = '"';
      out = write(out + 1);
      *out = '"';
      return out + 1;
    });
  }

  // All that has been written. It must end with a whole value.
  [[nodiscard]] std::string_view view() const { return {text_.data(), size_ - 1}; }
  [[nodiscard]] std::string text() && {
    text_.resize(size_ - 1);
    return std::move(text_);
  }
  // Where the next value will begin.
  [[nodiscard]] std::size_t size() const { return size_; }
  void clear() { size_ = 0; }

 private:
  [[nodiscard]] char* room_for(std::size_t bytes) {
    if (text_.size() - size_ < bytes) [[unlikely]] {
      grow(bytes);
    }
    return text_.data() + size_;
  }
  void grow(std::size_t bytes);

  // Every value is followed by a comma, which a closing bracket takes the place of.
  template <class Write>
  JsonWriter& add(std::size_t longest, const Write& write) {
    char* const end = write(room_for(longest + 1));
    size_ = end + 1 - text_.data();
    *end = ',';
    return *this;
  }
  JsonWriter& open(char bracket) {
    char* const place = room_for(1);
    ++size_;
    *place = bracket;
    return *this;
  }
  JsonWriter& close(char bracket) {
    size_ -= static_cast<std::size_t>(text_[size_ - 1] == ',');
    return add(1, [&](char* out) {
      *out = bracket;
      return out + 1;
    });
  }

  std::string text_;  // All of it is room, of which `size_` is used.
  std::size_t size_ = 0;
};

// An object that has no white space, with the line breaks that to_text() gives one.
[[nodiscard]] std::string laid_out(std::string_view object);

}  // namespace base
