#include "referee/host/launcher.h"

#include <cerrno>
#include <cstring>
#include <system_error>

namespace host {

std::string Exit::describe() const {
  if (!overrun.empty()) return "was ended for using more than " + overrun;
  if (!by_signal) return "exited with status " + std::to_string(number);
  const char* name = sigdescr_np(number);
  return "was ended by signal " + std::to_string(number) + " (" + (name ? name : "unnamed") + ")";
}

bool is_shortage(int error) {
  return error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE;
}

void throw_launch_failure(const std::string& player, int error) {
  const std::string cause = "the system says: " + std::generic_category().message(error);
  if (is_shortage(error)) {
    throw MachineFault("the machine has no room to start " + shell_word(player) + "; " + cause);
  }
  throw StartError(player, cause);
}

}  // namespace host
