#include "referee/check/checklist.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "replays/json.h"
#include "replays/text.h"

namespace check {
namespace {

constexpr std::size_t kMostEvidenceShown = 3;

// In the order of State.
constexpr std::array kLabels{"SKIP", "PASS", "FAIL"};
constexpr std::array kStatusNames{"skip", "pass", "fail"};

}  // namespace

Checklist::Checklist(const std::vector<Criterion>& criteria) {
  for (const Criterion& criterion : criteria) items_.push_back({criterion});
}

void Checklist::pass(const Criterion& criterion, std::string extent) {
  Item& item = items_.at(place_of(criterion));
  if (item.state != State::Failed) item = {criterion, State::Passed, std::move(extent)};
}

void Checklist::fail(const Criterion& criterion, std::string evidence) {
  Item& item = items_.at(place_of(criterion));
  item.state = State::Failed;
  item.note.clear();
  if (std::find(item.evidence.begin(), item.evidence.end(), evidence) == item.evidence.end()) {
    item.evidence.push_back(std::move(evidence));
  }
}

void Checklist::excuse(const Criterion& criterion, std::string cause) {
  Item& item = items_.at(place_of(criterion));
  if (item.state == State::Unchecked) item.note = std::move(cause);
}

bool Checklist::all_passed() const { return count(State::Passed) == std::ssize(items_); }

std::string Checklist::text() const {
  std::string text;
  for (const Item& item : items_) {
    text += fmt::format("{}  {:<18}  {}{}\n", kLabels[static_cast<int>(item.state)],
                        item.criterion.id, item.criterion.claim,
                        item.note.empty() ? "" : " (" + replays::printable(item.note) + ")");
    const std::size_t shown = std::min(item.evidence.size(), kMostEvidenceShown);
    for (std::size_t i = 0; i < shown; ++i) {
      text += replays::indented(item.evidence[i], "        ").replace(6, 1, "-");
    }
    if (shown < item.evidence.size()) {
      text += fmt::format("      - and {} more; --json lists all\n", item.evidence.size() - shown);
    }
  }
  if (all_passed()) return text + fmt::format("\nAll {} criteria are met.\n", items_.size());
  text += fmt::format("\n{} of {} criteria are met", count(State::Passed), items_.size());
  if (const long unchecked = count(State::Unchecked); unchecked > 0) {
    text += fmt::format(", and {} could not be checked", unchecked);
  }
  return text + ".\n";
}

std::string Checklist::json() const {
  replays::Json criteria = replays::Json::array();
  for (const Item& item : items_) {
    criteria.push_back({{"id", item.criterion.id},
                        {"claim", item.criterion.claim},
                        {"status", kStatusNames[static_cast<int>(item.state)]},
                        {"note", item.note},
                        {"evidence", item.evidence}});
  }
  return replays::to_line({{"passed", all_passed()}, {"criteria", criteria}}) + '\n';
}

std::size_t Checklist::place_of(const Criterion& criterion) const {
  return std::find_if(items_.begin(), items_.end(),
                      [&](const Item& item) { return item.criterion.id == criterion.id; }) -
         items_.begin();
}

long Checklist::count(State state) const {
  return std::count_if(items_.begin(), items_.end(),
                       [&](const Item& item) { return item.state == state; });
}

}  // namespace check
