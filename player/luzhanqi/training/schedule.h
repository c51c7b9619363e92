// How training settles down. It goes by the games played, and not by those still to come, so a
// training can be stopped at any point and made longer later.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace luzhanqi {

class Schedule {
 public:
  // Weights that are `seasoned` have been trained before, and a beginner's small rounds and wild
  // moves would spoil them.
  Schedule(std::uint64_t played, bool seasoned)
      : played_(static_cast<double>(played)), head_start_(seasoned ? 500'000 : 0) {}

  // Small rounds learn fastest at first. Later, larger ones have less noise.
  [[nodiscard]] std::uint64_t round_games() const {
    return static_cast<std::uint64_t>(std::min(std::sqrt(1024 + age() / 16), 320.0));
  }

  [[nodiscard]] float usual_first_rate() const { return 0.004F * falling(head_start_, kRate); }
  // The learning rate as a share of the first.
  [[nodiscard]] float rate() const { return falling(age(), kRate) / falling(head_start_, kRate); }

  // What a nat of entropy is worth. With hidden information, self-play goes round in circles
  // unless it has a bonus.
  [[nodiscard]] float move_temperature() const { return 0.006F * falling(age(), {20'000, 0.2}); }
  [[nodiscard]] float setup_temperature() const { return 0.03F * falling(age(), {3000, 0.42}); }

  // The weights that are put out are an average over the last tenth or so of the training, which
  // has far less noise than the latest ones. This is the share in it of the next `games`.
  [[nodiscard]] float share_of_average(std::uint64_t games) const {
    return static_cast<float>(1 - std::pow(played_ / (played_ + static_cast<double>(games)), 12));
  }

  // It rises by one whenever the games have grown by a fifth.
  [[nodiscard]] int era() const {
    return static_cast<int>(std::log1p(played_ / 2000) / std::log(1.2));
  }

 private:
  struct Fall {
    double games;  // About when it begins.
    double power;
  };

  static constexpr Fall kRate{10'000, 0.33};

  [[nodiscard]] static float falling(double age, Fall fall) {
    return static_cast<float>(std::pow(1 + age / fall.games, -fall.power));
  }
  [[nodiscard]] double age() const { return head_start_ + played_; }

  double played_;
  double head_start_;
};

}  // namespace luzhanqi
