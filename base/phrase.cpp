#include "base/phrase.h"

#include <fmt/args.h>

#include <nlohmann/json.hpp>

namespace base {

std::string Phrase::english() const {
  if (values_.empty()) return text_;
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Phrase& value : values_) values.push_back(value.english());
  return fmt::vformat(text_, values);
}

void to_json(nlohmann::json& json, const Phrase& phrase) {
  if (!phrase.is_pattern_) {
    json = phrase.text_;
    return;
  }
  json = nlohmann::json::array({phrase.text_});
  for (const Phrase& value : phrase.values_) json.emplace_back(value);
}

}  // namespace base
