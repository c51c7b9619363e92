#include "referee/host/real_path.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>

namespace host {

std::filesystem::path real_path(const std::filesystem::path& path, pid_t process,
                                const std::function<void(const std::filesystem::path&)>& visit) {
  constexpr int kMostLinks = 40;  // As in the kernel.
  std::string real;
  std::string rest = path;
  std::array<char, PATH_MAX> target{};
  for (int links = 0; !rest.empty() && links < kMostLinks;) {
    const std::string name = rest.substr(0, rest.find('/'));
    rest.erase(0, name.size() + 1);
    if (name == "..") real.erase(std::min(real.rfind('/'), real.size()));
    if (name.empty() || name == "." || name == "..") continue;
    const bool is_self = real == "/proc" && (name == "self" || name == "thread-self");
    const std::string next = real + "/" + (is_self ? std::to_string(process) : name);
    const ssize_t length = readlink(next.c_str(), target.data(), target.size());
    if (length <= 0) {
      real = next;
      continue;
    }
    ++links;
    if (visit) visit(next);
    if (target[0] == '/') real.clear();
    rest.insert(0, std::string(target.data(), length) + "/");
  }
  return real.empty() ? "/" : real;
}

}  // namespace host
