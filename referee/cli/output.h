// The files that a user names for a command to write.
#pragma once

#include <string>

#include "base/destination.h"

namespace cli {

class Output {
 public:
  // Throws unless `chosen` can be written without the loss of anything but an earlier output of
  // this kind. If it is empty, the output is a new file under runs/, named after `stem`.
  Output(const std::string& chosen, const base::OutputKind& kind, std::string_view stem = {});

  [[nodiscard]] bool is_file() const { return !destination_.file().empty(); }
  // Throws if this is also the file `other`, which the command uses as `role`.
  void require_apart_from(const std::filesystem::path& other, std::string_view role) const;

  // These return where it went. JSON that could not be read back is refused.
  [[nodiscard]] std::string save(std::string_view content) const;
  [[nodiscard]] std::string save_json(std::string_view content) const;

 private:
  std::string chosen_;
  base::Destination destination_;
};

}  // namespace cli
