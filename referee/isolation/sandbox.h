// The referee's hold on one supervisor, and so on all of its processes.
#pragma once

#include "referee/host/child.h"
#include "referee/isolation/channel.h"

namespace isolation {

class Sandbox {
 public:
  // `brief.workplace` becomes the sandbox's own, and goes with it. Throws host::MachineFault, with
  // the cause, if the system cannot make one.
  explicit Sandbox(const Brief& brief);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  [[nodiscard]] Channel& channel() { return channel_; }
  [[nodiscard]] const std::string& gap() const { return gap_; }
  // Ends it without waiting, so that many can end at once.
  void doom() const;

 private:
  struct Remains {
    std::string workplace;
    ~Remains();
  };

  Sandbox(const Brief& brief, std::array<host::Descriptor, 2> sockets);

  Remains remains_;
  Channel channel_;
  host::Child supervisor_;
  std::string gap_;
};

}  // namespace isolation
