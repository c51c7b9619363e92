#include "sim/luzhanqi/rules_text.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <stdexcept>

namespace luzhanqi {
namespace {

template <class Value>
using Named = std::pair<std::string_view, Value>;

constexpr auto kPresets =
    std::to_array<Named<Rules>>({{"course", kCourseRules}, {"ccgc", kCcgcRules}});
constexpr auto kCountKeys = std::to_array<Named<int Rules::*>>({
    {"max_quiet", &Rules::max_quiet},
    {"repetitions", &Rules::repetitions},
});
constexpr auto kSwitchKeys = std::to_array<Named<bool Rules::*>>({
    {"quiet_limit_loses", &Rules::quiet_limit_loses},
    {"deadlock_draws", &Rules::deadlock_draws},
});
constexpr std::string_view kLandmineKey = "landmine_stays";
constexpr int kLargestCount = 1'000'000;

std::string key_of_attack(Rank attacker, Rank defender) {
  std::string key =
      "attack." + std::string(name_of(attacker)) + "." + std::string(name_of(defender));
  std::ranges::replace(key, ' ', '_');
  return key;
}

std::string_view word_for(Outcome outcome) {
  return name_of(outcome == Outcome::Flag ? Outcome::Win : outcome);
}

const Rules* find_preset(std::string_view name) {
  for (const auto& [its_name, rules] : kPresets) {
    if (its_name == name) return &rules;
  }
  return nullptr;
}

// Each setting is taken once, and those left over are mistakes.
class UnreadSettings {
 public:
  explicit UnreadSettings(const RuleSettings& settings) {
    for (const auto& [key, value] : settings) {
      if (!values_.emplace(key, value).second) throw std::invalid_argument(key + " is given twice");
    }
  }

  void take_preset(Rules& rules) {
    const auto text = take("base");
    if (!text) return;
    const Rules* preset = find_preset(*text);
    if (preset == nullptr) refuse("base", "course or ccgc", *text);
    rules = *preset;
  }

  void take_count(std::string_view key, int& count) {
    const auto text = take(key);
    if (!text) return;
    const char* end = text->data() + text->size();
    const auto [stop, error] = std::from_chars(text->data(), end, count);
    if (error != std::errc() || stop != end || count < 0 || count > kLargestCount) {
      refuse(key, "a whole number from 0 to " + std::to_string(kLargestCount), *text);
    }
  }

  std::optional<bool> take_switch(std::string_view key) {
    const auto text = take(key);
    if (!text) return std::nullopt;
    if (text != "true" && text != "false") refuse(key, "true or false", *text);
    return text == "true";
  }

  void take_attack(Rank attacker, Rank defender, Fights& fights) {
    const std::string key = key_of_attack(attacker, defender);
    const auto text = take(key);
    if (!text) return;
    const bool on_flag = defender == Rank::Flag;
    if (text == "win")
      return fights.set(attacker, defender, on_flag ? Outcome::Flag : Outcome::Win);
    if (text == "tie") return fights.set(attacker, defender, Outcome::Tie);
    if (text == "loss" && !on_flag) return fights.set(attacker, defender, Outcome::Loss);
    refuse(key, on_flag ? "win or tie, as any attack takes the flag" : "win, loss or tie", *text);
  }

  void require_all_taken() const {
    if (values_.empty()) return;
    const std::string& key = values_.begin()->first;
    std::string known;
    if (key.starts_with("attack")) {
      known = "write attack.ATTACKER.DEFENDER, with an attacker that can move; the ranks are";
      for (const Rank rank : kRanks) {
        std::string name(name_of(rank));
        std::ranges::replace(name, ' ', '_');
        known += " " + name;
      }
    } else {
      known = "there are base, ";
      for (const auto& count : kCountKeys) known += std::string(count.first) + ", ";
      for (const auto& each : kSwitchKeys) known += std::string(each.first) + ", ";
      known += std::string(kLandmineKey) + " and attack.ATTACKER.DEFENDER";
    }
    throw std::invalid_argument("there is no rule " + quoted(key) + ": " + known);
  }

 private:
  static std::string quoted(const std::string& text) { return '"' + text.substr(0, 60) + '"'; }

  [[noreturn]] static void refuse(std::string_view key, const std::string& wanted,
                                  const std::string& text) {
    throw std::invalid_argument(std::string(key) + " must be " + wanted + ", not " + quoted(text));
  }

  std::optional<std::string> take(std::string_view key) {
    auto node = values_.extract(std::string(key));
    if (node.empty()) return std::nullopt;
    return std::move(node.mapped());
  }

  std::map<std::string, std::string> values_;
};

// Each is ",KEY=VALUE".
std::vector<std::string> changes_from(Rules base, const Rules& rules) {
  std::vector<std::string> changes;
  const auto add = [&](std::string_view key, std::string_view value) {
    changes.push_back("," + std::string(key) + "=" + std::string(value));
  };
  for (const auto& [key, count] : kCountKeys) {
    if (rules.*count != base.*count) add(key, std::to_string(rules.*count));
  }
  for (const auto& [key, is_on] : kSwitchKeys) {
    if (rules.*is_on != base.*is_on) add(key, rules.*is_on ? "true" : "false");
  }
  for (const Outcome outcome : {Outcome::Loss, Outcome::Tie}) {
    Fights alike = rules.fights;
    alike.set_landmine_attacks(outcome);
    const Fights before = base.fights;
    if (alike == rules.fights) base.fights.set_landmine_attacks(outcome);
    if (base.fights != before) add(kLandmineKey, outcome == Outcome::Loss ? "true" : "false");
  }
  for (const Rank attacker : kRanks) {
    for (const Rank defender : kRanks) {
      const Outcome outcome = rules.fights(attacker, defender);
      if (outcome != base.fights(attacker, defender))
        add(key_of_attack(attacker, defender), word_for(outcome));
    }
  }
  return changes;
}

std::string describe_rules(Rules rules, bool with_max_quiet) {
  std::string shortest;
  for (const auto& [name, preset] : kPresets) {
    if (!with_max_quiet) rules.max_quiet = preset.max_quiet;
    std::string text(name);
    for (const std::string& change : changes_from(preset, rules)) text += change;
    if (shortest.empty() || text.size() < shortest.size()) shortest = text;
  }
  return shortest;
}

}  // namespace

std::string to_string(const Rules& rules) { return describe_rules(rules, true); }

std::string to_string_without_max_quiet(const Rules& rules) { return describe_rules(rules, false); }

Rules rules_from(const RuleSettings& settings) {
  UnreadSettings unread(settings);
  Rules rules;
  unread.take_preset(rules);
  for (const auto& [key, count] : kCountKeys) unread.take_count(key, rules.*count);
  for (const auto& [key, is_on] : kSwitchKeys)
    rules.*is_on = unread.take_switch(key).value_or(rules.*is_on);
  if (const auto stays = unread.take_switch(kLandmineKey)) {
    rules.fights.set_landmine_attacks(*stays ? Outcome::Loss : Outcome::Tie);
  }
  for (const Rank attacker : kRanks) {
    if (!is_mobile(attacker)) continue;
    for (const Rank defender : kRanks) unread.take_attack(attacker, defender, rules.fights);
  }
  unread.require_all_taken();
  if (rules.repetitions == 1) {
    throw std::invalid_argument("repetitions = 1 would draw at the first move; 0 never draws");
  }
  return rules;
}

Rules parse_rules(std::string_view text) {
  constexpr std::size_t kLongestText = 16384;
  if (text.size() > kLongestText) throw std::invalid_argument("the rules are longer than 16 KiB");
  std::size_t comma = text.find(',');
  RuleSettings settings{{"base", std::string(text.substr(0, comma))}};
  while (comma != std::string_view::npos) {
    text.remove_prefix(comma + 1);
    comma = text.find(',');
    const std::string_view setting = text.substr(0, comma);
    const std::string_view key = setting.substr(0, setting.find('='));
    settings.emplace_back(key, setting.substr(std::min(key.size() + 1, setting.size())));
  }
  return rules_from(settings);
}

Rules rules_named(const std::string& argument,
                  const std::function<RuleSettings(const std::string&)>& read_file) {
  const bool is_file = find_preset(argument.substr(0, argument.find(','))) == nullptr;
  try {
    return is_file ? rules_from(read_file(argument)) : parse_rules(argument);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument("--rules " + argument + ": " + error.what());
  } catch (const std::runtime_error& error) {
    throw std::invalid_argument("--rules takes course, ccgc or a file: " +
                                std::string(error.what()));
  }
}

}  // namespace luzhanqi
