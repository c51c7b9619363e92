#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

#include "base/files.h"
#include "base/json.h"
#include "base/json_writer.h"

namespace base {

void require_readable(std::string_view text, const std::string& name) {
  const std::string source = "cannot write " + name;
  if (text.size() > kLargestFile) throw FormatError(source + ": it would be larger than 64 MiB");
  std::ignore = Document(text, source);
}

std::string to_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string to_text(const Json& object) {
  std::vector<Json::const_iterator> members;
  for (auto member = object.begin(); member != object.end(); ++member) members.push_back(member);
  const auto bulk = [](const Json& value) { return value.is_array() ? 1 + value.size() : 0; };
  std::stable_sort(members.begin(), members.end(),
                   [&](const auto& a, const auto& b) { return bulk(*a) < bulk(*b); });

  JsonWriter out;
  out.open_object();
  for (const auto& member : members) out.key(member.key()).tree(*member);
  return laid_out(out.close_object().view());
}

}  // namespace base
