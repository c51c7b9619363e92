// Criteria that a player passes or fails, with the evidence for each failure. Knows no game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/check/trials.h"

namespace check {

struct Criterion {
  std::string_view id;  // For scripts, such as "files".
  std::string_view claim;
};

struct Failure {
  std::string evidence;
  const Trial* trial = nullptr;
  const Trial* contrast = nullptr;  // One that went well, if that is what makes this a failure.
};

inline constexpr std::string_view kCameFirst = "other failures came first";

enum class Mark { Unchecked, Passed, Failed };

// "skip", "pass" or "fail".
[[nodiscard]] std::string_view name_of(Mark mark);

class Checklist {
 public:
  struct Item {
    Criterion criterion;
    Mark mark = Mark::Unchecked;
    std::string note{kCameFirst};
    std::vector<Failure> failures{};
    bool is_beyond_system = false;  // It is unchecked here, whatever the player does.
  };

  explicit Checklist(const std::vector<Criterion>& criteria);

  // Each criterion stays unchecked until one of these two is called. A failure outweighs any pass.
  void pass(const Criterion& criterion, std::string extent = {});
  void fail(const Criterion& criterion, Failure failure);
  // Leaves a criterion unchecked unless it has failed, although it may have passed so far.
  void withhold(const Criterion& criterion, std::string_view cause);
  // The same for one that this system cannot check.
  void excuse(const Criterion& criterion, std::string_view cause);
  // Takes the passes and failures of another with the same criteria.
  void add(const Checklist& other);

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] long count(Mark mark) const;

 private:
  [[nodiscard]] Item& item_for(const Criterion& criterion);

  std::vector<Item> items_;
};

}  // namespace check
