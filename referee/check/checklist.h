// Criteria that a player passes or fails, with the evidence for each failure. Knows no game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace check {

struct Criterion {
  std::string_view id;  // For scripts, such as "files".
  std::string_view claim;
};

class Checklist {
 public:
  explicit Checklist(const std::vector<Criterion>& criteria);

  // Each criterion stays unchecked until one of these two is called. A failure outweighs any pass.
  void pass(const Criterion& criterion, std::string extent = {});
  void fail(const Criterion& criterion, std::string evidence);
  // Why a criterion stays unchecked, if not because of another's failure.
  void excuse(const Criterion& criterion, std::string cause);

  [[nodiscard]] bool all_passed() const;

  // A line for each criterion, evidence under it, and a summary. Safe for a terminal.
  [[nodiscard]] std::string text() const;
  // One object, on one line.
  [[nodiscard]] std::string json() const;

 private:
  enum class State { Unchecked, Passed, Failed };

  struct Item {
    Criterion criterion;
    State state = State::Unchecked;
    std::string note = "other failures came first";
    std::vector<std::string> evidence{};
  };

  [[nodiscard]] std::size_t place_of(const Criterion& criterion) const;
  [[nodiscard]] long count(State state) const;

  std::vector<Item> items_;
};

}  // namespace check
