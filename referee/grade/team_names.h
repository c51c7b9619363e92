// Names for teams that serve as a file's name, a shell word and a key in a rubric.
#pragma once

#include <set>
#include <string>

namespace grade {

// Letters of any script, digits, - and _.
[[nodiscard]] std::string plain_name(const std::string& text);

// Some disks, and most people, do not tell names apart by the case of their letters.
[[nodiscard]] std::string folded(const std::string& name);

class TeamNames {
 public:
  [[nodiscard]] bool is_taken(const std::string& name) const {
    return taken_.contains(folded(name));
  }
  // The first of NAME, NAME-2 and so on that is free.
  std::string claim(const std::string& name);

 private:
  std::set<std::string> taken_;
};

}  // namespace grade
