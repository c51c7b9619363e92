#include "referee/check/checklist.h"

#include <algorithm>

namespace check {

std::string_view name_of(Mark mark) {
  return mark == Mark::Passed ? "pass" : mark == Mark::Failed ? "fail" : "skip";
}

Checklist::Checklist(const std::vector<Criterion>& criteria) {
  for (const Criterion& criterion : criteria) items_.push_back({criterion});
}

void Checklist::pass(const Criterion& criterion, std::string extent) {
  Item& item = item_for(criterion);
  if (item.mark != Mark::Failed) item = {criterion, Mark::Passed, std::move(extent)};
}

void Checklist::fail(const Criterion& criterion, Failure failure) {
  Item& item = item_for(criterion);
  item.mark = Mark::Failed;
  item.note.clear();
  const auto is_same = [&](const Failure& other) { return other.evidence == failure.evidence; };
  if (std::none_of(item.failures.begin(), item.failures.end(), is_same)) {
    item.failures.push_back(std::move(failure));
  }
}

void Checklist::withhold(const Criterion& criterion, std::string_view cause) {
  Item& item = item_for(criterion);
  if (item.mark != Mark::Failed) item = {criterion, Mark::Unchecked, std::string(cause)};
}

void Checklist::excuse(const Criterion& criterion, std::string_view cause) {
  withhold(criterion, cause);
  item_for(criterion).is_beyond_system = true;
}

void Checklist::add(const Checklist& other) {
  for (const Item& item : other.items_) {
    if (item.mark == Mark::Passed) pass(item.criterion, item.note);
    for (const Failure& failure : item.failures) fail(item.criterion, failure);
  }
}

long Checklist::count(Mark mark) const {
  return std::count_if(items_.begin(), items_.end(),
                       [&](const Item& item) { return item.mark == mark; });
}

Checklist::Item& Checklist::item_for(const Criterion& criterion) {
  const auto is_its = [&](const Item& item) { return item.criterion.id == criterion.id; };
  return items_.at(std::find_if(items_.begin(), items_.end(), is_its) - items_.begin());
}

}  // namespace check
