// Rules in words: a preset, and the settings in which house rules differ from it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/luzhanqi/rules.h"

namespace luzhanqi {

// Keys and values, such as "landmine_stays" and "true". The key "base" names the preset.
using RuleSettings = std::vector<std::pair<std::string, std::string>>;

// The nearest preset and what differs: "ccgc", or "course,max_quiet=60,landmine_stays=true".
[[nodiscard]] std::string to_string(const Rules& rules);
// The same, for where the quiet limit is given separately.
[[nodiscard]] std::string to_string_without_max_quiet(const Rules& rules);

// These throw std::invalid_argument, with the cause.
[[nodiscard]] Rules rules_from(const RuleSettings& settings);
[[nodiscard]] Rules parse_rules(std::string_view text);
// The argument of --rules: what parse_rules() takes, or else the name of a file of settings.
[[nodiscard]] Rules rules_named(const std::string& argument,
                                const std::function<RuleSettings(const std::string&)>& read_file);

}  // namespace luzhanqi
