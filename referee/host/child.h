// Children of the referee, each the leader of a process group, from their launch to their end.
#pragma once

#include <functional>

#include "referee/host/launcher.h"
#include "referee/host/watchdog.h"

namespace host {

class Child {
 public:
  // `prepare` is as for spawn(). Throws as throw_launch_failure does, naming `name`.
  Child(const std::string& name, Invocation invocation, const Streams& streams,
        const std::function<bool()>& prepare);
  ~Child() { end(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  [[nodiscard]] pid_t id() const { return id_; }
  // With its whole group.
  void end();

 private:
  WatchedGroup group_;
  pid_t id_;
};

// Starts players with no isolation, and at its own end ends what they have left behind. The kernel
// ends a player if the thread that started it ends first.
class ChildLauncher final : public Launcher {
 public:
  ChildLauncher() = default;
  ~ChildLauncher() override;
  ChildLauncher(const ChildLauncher&) = delete;
  ChildLauncher& operator=(const ChildLauncher&) = delete;

  [[nodiscard]] std::unique_ptr<Launched> launch(const Command& command,
                                                 const Streams& streams) override;

 private:
  bool has_launched_ = false;
};

}  // namespace host
