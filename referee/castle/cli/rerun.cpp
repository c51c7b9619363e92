#include "referee/castle/cli/rerun.h"

#include <algorithm>

#include "referee/castle/play_game.h"
#include "referee/castle/seat_kind.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

// Takes a seat's recorded turns, and leaves the game once they run out.
class RecordedSeat final : public Participant {
 public:
  RecordedSeat(const Replay& record, int seat)
      : turns_(record.turns), given_(record.given_turns), seat_(seat) {}

  std::optional<Turn> ask(const Prompt& /*prompt*/) override {
    while (next_ < turns_.size() && !is_asked(next_)) ++next_;
    if (next_ == turns_.size()) return Turn{.fault = "its record ends", .removal = Fate::Crash};
    return turns_[next_++];
  }

 private:
  // Nobody is asked for a given turn that has no action.
  [[nodiscard]] bool is_asked(std::size_t turn) const {
    return turns_[turn].seat == seat_ && (turn >= given_ || turns_[turn].action);
  }

  const std::vector<Turn>& turns_;
  std::size_t given_;
  int seat_;
  std::size_t next_ = 0;
};

// A turn at which either game removed the player is no departure: that is what is being tried.
std::string departure_from(const Replay& record, const Replay& game) {
  for (std::size_t i = 0; i < std::min(record.turns.size(), game.turns.size()); ++i) {
    const auto& [recorded, played] = std::tie(record.turns[i], game.turns[i]);
    if (recorded.action == played.action) continue;
    return recorded.action && played.action ? "turn " + std::to_string(i + 1) : "";
  }
  return {};
}

}  // namespace

cli::RerunResult rerun(const Replay& record, const cli::RerunRequest& request) {
  require_seat(record, request.seat);
  const int seat = request.seat - 1;
  Replay game{record.castle, record.players, record.options, record.seed};
  game.players[seat].spec = request.player;

  isolation::Entrants programs;
  seat_kind(request.player).add_files(request.player, programs);
  isolation::Isolation isolation(programs, request.isolation);
  const Stretch stretch{
      .opening = {{record.turns.begin(), record.turns.begin() + record.given_turns}},
      .stand_in = [&](int other) {
        return other == seat ? nullptr : std::make_unique<RecordedSeat>(record, other);
      }};
  play_game(game, true, isolation, {}, stretch);

  cli::RerunResult result{game.result.interrupted, departure_from(record, game), {}};
  for (const std::size_t turn : removal_turns(game)) {
    if (game.turns[turn].seat == seat) result.failure = explain_removal(game, turn);
  }
  return result;
}

}  // namespace castle
