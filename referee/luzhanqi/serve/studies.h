// Analysis that is sent to a browser as it is made, and stops when nobody listens.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <semaphore>

#include "referee/serve/http.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// The events are each a Finding of replays/viewer/luzhanqi/play/model.js. Any thread may call it.
class Studies {
 public:
  static constexpr int kMostAtOnce = 4;
  // What has been found is kept for so many games, for a page that is opened again.
  static constexpr std::size_t kMostKept = 8;

  // Every turn at a glance, and then as `referee view --analyse` has it.
  [[nodiscard]] serve::Response of_game(Replay replay);
  // One turn, from 0, deeper and deeper.
  [[nodiscard]] serve::Response of_turn(Replay replay, int turn);
  // One turn of a game that is being played, which may be the turn to come. Nothing is kept.
  [[nodiscard]] serve::Response hint(Replay replay, int turn);

 private:
  struct Study;

  [[nodiscard]] std::shared_ptr<Study> kept_study(Replay replay);
  [[nodiscard]] serve::Response stream(std::shared_ptr<Study> study, std::vector<int> turns,
                                       std::vector<std::uint64_t> budgets);

  std::counting_semaphore<kMostAtOnce> places_{kMostAtOnce};
  std::mutex mutex_;
  std::list<std::shared_ptr<Study>> kept_;  // The latest first.
};

}  // namespace luzhanqi
