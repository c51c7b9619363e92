// A large JSON object, held so that its lists can be parsed a part at a time. As one tree it would
// take up to 30 times its size before any reader had seen whether it makes sense.
#pragma once

#include <deque>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace base {

class Outline {
 public:
  struct List {
    std::vector<std::string> parts;  // Each is a JSON list of some of the items.
    std::size_t items = 0;
    std::size_t values = 0;  // At all levels.
  };

  // Throws std::invalid_argument, with words that go on from "it".
  explicit Outline(std::string_view text);

  // The object, in which each list is a stand-in for list().
  [[nodiscard]] const nlohmann::json& root() const { return root_; }
  [[nodiscard]] const List& list(const nlohmann::json& stand_in) const;

  // How many values the lists hold that are in a part of root(), and that part with them put in.
  [[nodiscard]] std::size_t values_in(const nlohmann::json& part) const;
  [[nodiscard]] const nlohmann::json& filled(const nlohmann::json& part) const;

 private:
  void fill(nlohmann::json& part) const;

  std::vector<List> lists_;
  nlohmann::json root_;
  mutable std::deque<nlohmann::json> filled_;
};

}  // namespace base
