#include "referee/tune/parameter.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "base/text.h"

namespace tune {

Parameter Parameter::parse(const std::string& text) {
  Parameter parameter;
  std::istringstream words(text);
  char comma = 0;
  char other_comma = 0;
  char more = 0;
  std::getline(words, parameter.name, '=');
  if (!(words >> parameter.start >> comma >> parameter.least >> other_comma >> parameter.most) ||
      comma != ',' || other_comma != ',' || words >> more) {
    throw std::invalid_argument(
        base::excerpt(text) + " is not NAME=START,MIN,MAX, as in depth=3,1,6 or greed=0.5,0.0,2.0");
  }
  parameter.is_whole = text.find_first_of(".eE", parameter.name.size()) == std::string::npos;
  parameter.validate();
  return parameter;
}

void Parameter::validate() const {
  const auto require = [&](bool holds, std::string_view rule) {
    if (!holds) throw std::invalid_argument(fmt::format("{} needs {}", base::excerpt(name), rule));
  };
  require(host::is_variable_name(name), "a name of letters, digits and _, with no digit first");
  require(-kLargestValue <= least && most <= kLargestValue, "bounds from -1e12 to 1e12");
  require(range() >= 1 / kLargestValue, "MIN below MAX, in NAME=START,MIN,MAX");
  require(least <= start && start <= most, "START from MIN to MAX, in NAME=START,MIN,MAX");
}

double Parameter::rounded(double value) const {
  const double scale =
      is_whole ? 1 : std::pow(10, std::max(0.0, std::ceil(3 - std::log10(range()))));
  return std::clamp(std::floor(value * scale + 0.5) / scale, least, most);
}

std::string value_text(double value) { return fmt::format("{}", value); }

host::Variables variables_of(std::span<const Parameter> parameters, const Values& values) {
  host::Variables variables;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    variables.push_back(parameters[i].name + '=' + value_text(values[i]));
  }
  return variables;
}

}  // namespace tune
