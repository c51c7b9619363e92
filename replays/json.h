// JSON files of any game: read within limits and with errors that name the place, and written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace replays {

using Json = nlohmann::json;

inline constexpr int kDeepestNesting = 32;

// A file that is not what it should be. The text names the file, the place in it and the cause.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One value in a document, which must outlive it. Asking for what it is not throws FormatError.
class Field {
 public:
  Field(const Json& value, const std::string& source, std::string path = {})
      : value_(&value), source_(&source), path_(std::move(path)) {}

  [[nodiscard]] Field operator[](std::string_view key) const;
  // Nothing if the key is absent or null.
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  [[nodiscard]] std::vector<Field> items(
      std::size_t fewest = 0, std::size_t most = std::numeric_limits<std::size_t>::max()) const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] const Json& json() const { return *value_; }

  // Throws "SOURCE: PATH PROBLEM", so `problem` goes on from a subject: "is not a square".
  [[noreturn]] void fail(const std::string& problem) const;

 private:
  const Json* value_;
  const std::string* source_;
  std::string path_;
};

class Document {
 public:
  // `source` names the text in errors: a path, or "game 7 of runs/match". Throws FormatError.
  Document(std::string_view text, std::string source);
  // Throws std::system_error if the file cannot be read at all.
  [[nodiscard]] static Document read(const std::filesystem::path& path);

  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] Field root() const { return {*json_, source_}; }

  // Every replay says which game it is of, "luzhanqi" or "castle", and its format's version.
  [[nodiscard]] const std::string& game() const;
  void require(std::string_view game, int newest_version) const;

 private:
  std::string source_;
  std::shared_ptr<const Json> json_;
};

// With no line break. Invalid UTF-8 becomes U+FFFD, here and in to_text.
[[nodiscard]] std::string to_line(const Json& value);

// An object laid out for people: a line for each key, and for each item of a list, lists last.
[[nodiscard]] std::string to_text(const Json& object);

}  // namespace replays
