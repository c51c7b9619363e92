#include "referee/host/placeholders.h"

#include <algorithm>
#include <cctype>
#include <functional>

namespace host {
namespace {

// `command` with each placeholder replaced by what `value_of` gives for its name.
std::string replace_placeholders(const std::string& command,
                                 const std::function<std::string(const std::string&)>& value_of) {
  std::string result;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const bool opens = command[at] == '{' && (at == 0 || command[at - 1] != '$');
    const std::size_t close = opens ? command.find_first_of("{}", at + 1) : std::string::npos;
    const bool closes = close != std::string::npos && command[close] == '}';
    const std::string name = closes ? command.substr(at + 1, close - at - 1) : "";
    if (is_variable_name(name)) {
      result += value_of(name);
      at = close;
    } else {
      result += command[at];
    }
  }
  return result;
}

}  // namespace

bool is_variable_name(const std::string& text) {
  const auto fits = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return !text.empty() && std::ranges::all_of(text, fits) && std::isdigit(text.front()) == 0;
}

std::vector<std::string> placeholders_in(const std::string& command) {
  std::vector<std::string> names;
  replace_placeholders(command, [&](const std::string& name) { return names.emplace_back(name); });
  return names;
}

std::string filled(const std::string& command, const Variables& variables) {
  return replace_placeholders(command, [&](const std::string& name) {
    for (const std::string& variable : variables) {
      if (variable.starts_with(name + '=')) return variable.substr(name.size() + 1);
    }
    return '{' + name + '}';
  });
}

}  // namespace host
