#include "referee/grade/team_names.h"

#include <boost/algorithm/string/case_conv.hpp>

#include "base/text.h"

namespace grade {

std::string plain_name(const std::string& text) {
  constexpr std::size_t kLongestTeamName = 60;
  std::string name;
  for (const char letter : base::printable(text)) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool starts_letter = (byte & 0xC0) != 0x80;
    if (starts_letter && name.size() >= kLongestTeamName) break;
    if (byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_') {
      name += letter;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "team" : name;
}

std::string folded(const std::string& name) { return boost::to_lower_copy(name); }

std::string TeamNames::claim(const std::string& name) {
  std::string free = name;
  for (int copy = 2; !taken_.insert(folded(free)).second; ++copy) {
    free = name + "-" + std::to_string(copy);
  }
  return free;
}

}  // namespace grade
