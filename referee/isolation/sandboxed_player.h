// One game of a player in a sandbox: turns its supervisor's reports into news, or into a fault.
#pragma once

#include "referee/isolation/isolation.h"

namespace isolation {

class SandboxedPlayer final : public host::Launched {
 public:
  SandboxedPlayer(Isolation& isolation, Isolation::Berth berth, Launch launch,
                  const host::Streams& streams);

  [[nodiscard]] int descriptor() const override { return berth_.sandbox->channel().descriptor(); }
  [[nodiscard]] News news() override;
  // A greedy player is stopped while it is idle, so that it takes nothing from the one that thinks.
  void set_idle(bool idle) override;
  void keep_to(std::optional<int> core) override;
  void finish() override;

 private:
  void judge_end(const Report& report);
  [[nodiscard]] std::string name() const;

  Isolation& isolation_;
  Isolation::Berth berth_;
  int disturbances_;
  std::set<std::string> originals_read_;
  bool is_idle_ = false;
  bool is_greedy_ = false;
  bool is_paused_ = false;
  bool is_over_ = false;
  bool is_reusable_ = false;
};

}  // namespace isolation
