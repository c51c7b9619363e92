// JSON files of any game: read within limits and with errors that name the place, and written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace base {

using Json = nlohmann::json;

class Outline;

inline constexpr int kDeepestNesting = 32;
// In one item of a list, and outside all lists.
inline constexpr std::size_t kMostValuesInItem = 500'000;
// In what is taken as one tree.
inline constexpr std::size_t kMostValuesInTree = 4'000'000;

// A file that is not what it should be. The text names the file, the place in it and the cause.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One value in a document, which must outlive it. Asking for what it is not throws FormatError.
class Field {
 public:
  Field(const Json& value, const std::string& source, std::string path = {},
        const Outline* outline = nullptr)
      : value_(&value), source_(&source), path_(std::move(path)), outline_(outline) {}

  [[nodiscard]] Field operator[](std::string_view key) const;
  // Nothing if the key is absent or null.
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  [[nodiscard]] std::vector<std::string_view> keys() const;
  [[nodiscard]] std::size_t size() const;  // Of a list.
  [[nodiscard]] std::vector<Field> items(std::size_t fewest = 0, std::size_t most = kAny) const;
  // For a list that may be long: it holds few items at a time, each only during its visit.
  void for_each(const std::function<void(const Field&)>& visit, std::size_t fewest = 0,
                std::size_t most = kAny) const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] const Json& json(std::size_t most_values = kMostValuesInTree) const;

  // "SOURCE: PATH PROBLEM", so `problem` goes on from a subject: "is not a square".
  [[nodiscard]] std::string describe(const std::string& problem) const;
  // Throws that.
  [[noreturn]] void fail(const std::string& problem) const;

 private:
  static constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

  void require_list(std::size_t fewest, std::size_t most) const;
  [[nodiscard]] Field item(const Json& value, std::size_t index) const;

  const Json* value_;
  const std::string* source_;
  std::string path_;
  const Outline* outline_;  // If the value is a part of its root().
};

class Document {
 public:
  // `source` names the text in errors: a path, or "game 7 of runs/match". Throws FormatError.
  Document(std::string_view text, std::string source);
  // Throws std::system_error if the file cannot be read at all.
  [[nodiscard]] static Document read(const std::filesystem::path& path);

  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] Field root() const { return {*json_, source_, {}, outline_.get()}; }

 private:
  std::string source_;
  std::shared_ptr<const Json> json_;
  std::shared_ptr<const Outline> outline_;  // For a large text. Then json_ is its root().
};

// For a writer: throws FormatError if the file `name` could not be read with this text in it.
void require_readable(std::string_view text, const std::string& name);

// With no line break. Invalid UTF-8 becomes U+FFFD, here and in to_text.
[[nodiscard]] std::string to_line(const Json& value);

// An object laid out for people: a line for each key, and for each item of a list, lists last.
[[nodiscard]] std::string to_text(const Json& object);

}  // namespace base
