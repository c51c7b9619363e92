#include "referee/tune/steering.h"

#include <chrono>
#include <mutex>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "referee/tune/scoreboard.h"

namespace tune {
namespace {

constexpr std::chrono::seconds kBetweenPlots{2};

class Helm {
 public:
  explicit Helm(Tuning tuning) : tuning_(std::move(tuning)) {}

  void follow(const Scoreboard& scoreboard) {
    if (has_last_plot_) return;
    {
      const std::lock_guard lock(mutex_);
      search_ = scoreboard.search();
      tuned_ = scoreboard.tuned();
    }
    has_last_plot_ = scoreboard.is_tuned();
    const auto now = std::chrono::steady_clock::now();
    const bool has_begun = scoreboard.charts().front().points.size() > 1;
    if (!has_last_plot_ && (!has_begun || now < next_plot_)) return;
    next_plot_ = now + kBetweenPlots;
    base::write_atomically(scoreboard.plot_path(), base::charts_svg(scoreboard.charts()));
  }

  [[nodiscard]] arena::Played play(arena::GameNumber game, bool first_game,
                                   const PlayWithNumbers& play_with) {
    const std::array<Values, 2> sides = values_for(game);
    arena::Played played = play_with(
        game, first_game,
        {variables_of(tuning_.parameters, sides[0]), variables_of(tuning_.parameters, sides[1])});
    base::Json summary = base::Json::parse(played.summary);
    summary[kValuesKey] = sides;
    played.summary = base::to_line(summary);
    return played;
  }

 private:
  [[nodiscard]] std::array<Values, 2> values_for(arena::GameNumber game) {
    const std::lock_guard lock(mutex_);
    if (game > tuning_.games) return {tuned_, tuning_.start()};
    return search_->versions((game - 1) / 2);
  }

  const Tuning tuning_;
  std::chrono::steady_clock::time_point next_plot_;
  bool has_last_plot_ = false;

  std::mutex mutex_;  // Guards all below.
  std::optional<Spsa> search_;
  Values tuned_;
};

}  // namespace

arena::RunGames steered(const arena::Plan& plan, PlayWithNumbers play) {
  const auto helm = std::make_shared<Helm>(Tuning::of(plan));
  return {.play = [helm, play = std::move(play)](
                      arena::GameNumber game,
                      bool first_game) { return helm->play(game, first_game, play); },
          .lineups = 1,
          .follow =
              [helm](const arena::Scoreboard& scoreboard) {
                helm->follow(dynamic_cast<const Scoreboard&>(scoreboard));
              }};
}

}  // namespace tune
