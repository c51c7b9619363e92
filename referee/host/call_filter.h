// A seccomp filter that holds up some system calls until a listener has answered for each.
#pragma once

#include <linux/seccomp.h>

#include <optional>
#include <span>
#include <string>

#include "referee/host/descriptor.h"

namespace host {

class CallFilter {
 public:
  // Binds this thread and all that it starts, for good. Other threads are not affected, and one of
  // them must listen. io_uring would go round it, so it appears to be missing.
  explicit CallFilter(std::span<const int> calls);

  // Why this system cannot have one, if it cannot.
  [[nodiscard]] static std::optional<std::string> obstacle();

  // Readable when a call waits.
  [[nodiscard]] int descriptor() const { return listener_.number(); }
  // That call, unless its process has given it up.
  [[nodiscard]] std::optional<seccomp_notif> take() const;
  // The next call, or nothing once the pipe `finished` has ended.
  [[nodiscard]] std::optional<seccomp_notif> next(const Descriptor& finished) const;
  // Makes the call fail with `error`, or lets it go on if that is 0.
  void answer(const seccomp_notif& call, int error) const;

 private:
  Descriptor listener_;
};

}  // namespace host
