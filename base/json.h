// JSON files of any game: read within limits and with errors that name the place, and written.
#pragma once

#include <array>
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

// For writing. Reading goes through Document, which is many times quicker and smaller.
using Json = nlohmann::json;

struct ParsedJson;
class ShortList;

inline constexpr int kDeepestNesting = 32;
// In a document. The densest replay that fits in a file has about 14 million.
inline constexpr std::size_t kMostValues = 16'000'000;
// In a list whose items are all taken at once.
inline constexpr std::size_t kMostItems = 500'000;
// In what is taken as a Json, which needs up to 30 times the size of its text.
inline constexpr std::size_t kMostValuesInTree = 4'000'000;

// A file that is not what it should be. The text names the file, the place in it and the cause.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One value in a document, which must outlive it. Asking for what it is not throws FormatError.
class Field {
 public:
  // Of two members with one key, the later counts.
  [[nodiscard]] Field operator[](std::string_view key) const;
  // Nothing if the key is absent or null.
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  [[nodiscard]] std::vector<std::string_view> keys() const;  // Sorted.
  [[nodiscard]] std::size_t size() const;                    // Of a list.
  [[nodiscard]] std::vector<Field> items(std::size_t fewest = 0, std::size_t most = kAny) const;
  // The same without allocating, for a list of at most ShortList::kMost.
  [[nodiscard]] ShortList few_items(std::size_t fewest, std::size_t most) const;
  // For a list that may be long.
  void for_each(const std::function<void(const Field&)>& visit, std::size_t fewest = 0,
                std::size_t most = kAny) const;

  [[nodiscard]] bool is_text() const;
  [[nodiscard]] std::string text() const { return std::string(view()); }
  [[nodiscard]] std::string_view view() const;  // The text, for as long as the document lasts.
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] Json json(std::size_t most_values = kMostValuesInTree) const;
  // As JSON without white space, with its keys in their order in the document.
  [[nodiscard]] std::string line() const;

  // Throws unless the member "version" of this object is that of a format up to `newest`.
  void require_version(int newest) const;

  // "SOURCE: PATH PROBLEM", so `problem` goes on from a subject: "is not a square".
  [[nodiscard]] std::string describe(const std::string& problem) const;
  // Throws that.
  [[noreturn]] void fail(const std::string& problem) const;

 private:
  friend struct ParsedJson;
  friend class ShortList;
  // The parser's handle of a value, whose header is too large to include everywhere.
  using Handle = std::array<std::uintptr_t, 2>;
  static constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

  Field() = default;
  Field(const ParsedJson& document, Handle value) : document_(&document), value_(value) {}
  [[nodiscard]] std::optional<Field> member(std::string_view key) const;
  void require_list(std::size_t fewest, std::size_t most) const;

  const ParsedJson* document_;
  Handle value_;
};

class ShortList {
 public:
  static constexpr std::size_t kMost = 4;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Field& operator[](std::size_t index) const { return items_[index]; }

 private:
  friend class Field;

  Field items_[kMost];
  std::size_t size_ = 0;
};

// Copies share what was parsed, and any number of threads may read it.
class Document {
 public:
  // `source` names the text in errors: a path, or "game 7 of runs/match". Throws FormatError.
  Document(std::string_view text, std::string source) : Document(text, std::move(source), 0) {}
  // Throws std::system_error if the file cannot be read at all.
  [[nodiscard]] static Document read(const std::filesystem::path& path);

  [[nodiscard]] const std::string& source() const;
  [[nodiscard]] Field root() const;

 private:
  // So many bytes after the text may be read.
  Document(std::string_view text, std::string source, std::size_t spare_bytes);

  std::shared_ptr<const ParsedJson> parsed_;
};

// For a writer: throws FormatError if the file `name` could not be read with this text in it.
void require_readable(std::string_view text, const std::string& name);

// With no line break. Invalid UTF-8 becomes U+FFFD, here and below.
[[nodiscard]] std::string to_line(const Json& value);

// An object laid out for people: a line for each key, and for each item of a list, lists last.
[[nodiscard]] std::string to_text(const Json& object);

}  // namespace base
