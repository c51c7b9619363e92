#include "referee/luzhanqi/study/study.h"

#include <thread>

#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/study/moment.h"
#include "replays/luzhanqi/board_text.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

// The choices are the moves, and then the faults.
class ReplayCursor final : public study::Cursor {
 public:
  explicit ReplayCursor(Replay replay)
      : replay_(std::make_shared<const Replay>(std::move(replay))) {
    if (replay_->began()) follower_.emplace(*replay_);
  }

  std::unique_ptr<Cursor> clone() const override { return std::make_unique<ReplayCursor>(*this); }

  std::vector<study::Player> players() const override {
    const auto& [first, second] = replay_->seats;
    return {{first.entrant.name, first.entrant.spec}, {second.entrant.name, second.entrant.spec}};
  }

  std::int64_t choices_left() const override {
    return replay_->plies() + std::ssize(replay_->faults) - index_;
  }

  void prepare_analysis() override {
    if (follower_) follower_.emplace(*replay_, Follower::kWithAnalysts);
  }

  void advance() override {
    if (is_move()) follower_->advance();
    ++index_;
  }

  int ply() const override { return is_move() ? index_ + 1 : replay_->ply_of_faults(); }
  int seat() const override { return number_of(is_move() ? mover_of(index_) : fault().seat); }
  bool is_given() const override { return index_ < replay_->given_plies; }

  bool write_row(study::Row& row, std::uint64_t nodes) const override {
    if (is_move()) write_row_at(row, moment(), nodes);
    return is_move();
  }

  std::vector<study::Loss> losses(std::uint64_t nodes) const override {
    std::vector<study::Loss> losses =
        is_move() ? losses_at(moment(), nodes) : std::vector<study::Loss>();
    const auto& [winner, reason] = replay_->result;
    if (winner && choices_left() == 1) {
      losses.push_back(
          defeat_of(opponent_of(*winner), reason, follower_ ? &follower_->position() : nullptr));
    }
    return losses;
  }

  std::string forfeit() const override {
    return !is_move() && is_forfeit(fault().reason) ? std::string(name_of(fault().reason)) : "";
  }
  std::optional<study::Puzzle> forfeit_puzzle() const override {
    return puzzle_of(*replay_, fault());
  }
  double suspicion(std::uint64_t nodes) const override {
    return is_move() ? suspicion_at(moment(), nodes) : 0;
  }
  std::optional<study::Puzzle> mistake_puzzle(std::uint64_t nodes) const override {
    return puzzle_at(moment(), nodes);
  }

 private:
  [[nodiscard]] bool is_move() const { return index_ < replay_->plies(); }
  [[nodiscard]] Moment moment() const { return {*replay_, *follower_}; }
  [[nodiscard]] const Fault& fault() const { return replay_->faults.at(index_ - replay_->plies()); }

  std::shared_ptr<const Replay> replay_;
  std::optional<Follower> follower_;
  int index_ = 0;
};

// The time that the seat had, as far as that suits this player.
std::chrono::nanoseconds usual_move_time(const Replay& replay, Seat seat, const std::string& spec) {
  auto time = replay.seat(seat).entrant.time_per_move;
  if (time.count() == 0) time = Entrant{}.time_per_move;
  if (!replay.options.time_per_game) return time;
  const auto fitting = move_time_within(*replay.options.time_per_game, spec);
  return parse_spec(spec).dialect->tells_move_time() ? std::min(time, fitting) : fitting;
}

Matchup matchup_for(const Replay& replay, Seat seat, const study::Question& question) {
  const auto& [name, spec] = question.player;
  const study::Terms& terms = question.terms;
  // The opponent only ever makes the moves that it is given.
  const Entrant opponent{"the opponent", "builtin:random"};
  Matchup matchup{.entrants = {opponent, opponent},
                  .options = replay.options,
                  .seed = terms.seed.value_or(replay.seed),
                  .threads = threads_for_each_player(1)};
  Entrant& entrant = matchup.entrants[index_of(seat)];
  entrant = {name, spec, terms.time_per_move.value_or(usual_move_time(replay, seat, spec))};
  GameOptions& options = matchup.options;
  options.startup = terms.startup.value_or(options.startup);
  options.margin = terms.margin.value_or(options.margin);
  options.seed_players = true;
  options.adjudication.reset();
  options.confine = terms.confine;
  require_expressible(entrant, options);
  if (question.ply > 0) matchup.opening = opening_before(replay, question.ply);
  return matchup;
}

std::string sight_before(const Replay& asked, int ply, Seat seat) {
  if (ply == 0 || !asked.began()) return {};
  Follower follower(asked);
  follower.advance_to(ply - 1);
  const Bitboard marked =
      asked.plies() == ply ? ends_of(seen_by(seat, asked.moves.back().move)) : 0;
  return board_text(follower.knowledge(seat), {marked});
}

// The opponent of a player that is asked for `ply`. It does as in the replay where it still can.
class Understudy final : public Participant {
 public:
  // `game` is null until the set-ups are in.
  Understudy(const Replay& replay, int ply, const Game* const& game)
      : replay_(replay), seat_(mover_of(ply)), ply_(ply), game_(game) {}

  void tell(std::span<const Event> /*events*/) override {}

  Answer ask() override {
    const int now = game_ == nullptr ? 0 : game_->plies() + 1;
    if (now + 1 == ply_) std::this_thread::sleep_for(kTimeToSpeakOutOfTurn);
    return {{{}, message(), {}}};
  }

 private:
  static constexpr std::chrono::milliseconds kTimeToSpeakOutOfTurn{100};

  [[nodiscard]] Message message() const {
    if (game_ == nullptr) return SetupMessage{placements_of(*replay_.seat(seat_).setup)};
    const Move recorded = replay_.moves.at(game_->plies()).move;
    if (!game_->position().fault_of(recorded)) return seen_by(seat_, recorded);
    const Moves others = game_->position().legal_moves();
    return seen_by(seat_, *others.begin());
  }

  const Replay& replay_;
  Seat seat_;
  int ply_;
  const Game* const& game_;
};

void note_first_fault(const Replay& asked, study::Reply& reply) {
  const Fault& fault = asked.faults.front();
  reply.reason = name_of(fault.reason);
  reply.is_forfeit = is_forfeit(fault.reason);
  if (reply.is_forfeit) reply.explanation = explain_faults(asked);
  reply.time = fault.time;
  reply.errors = fault.errors;
}

class Study final : public study::GameStudy {
 public:
  std::unique_ptr<study::Cursor> open(const base::Document& replay) const override {
    return std::make_unique<ReplayCursor>(read_replay(replay));
  }
  std::vector<std::string> columns(bool analysed) const override { return row_columns(analysed); }
  std::vector<const study::Measure*> measures() const override { return loss_measures(); }

  isolation::Entrants entrants(const study::Player& player) const override {
    return to_isolate(std::array{Entrant{player.name, player.spec}});
  }

  study::Reply ask(const base::Document& document, const study::Question& question,
                   isolation::Isolation& isolation) const override {
    const Replay replay = read_replay(document);
    const int ply = question.ply;
    const Seat seat = mover_of((ply > 0 ? ply : question.seat) - 1);
    Matchup matchup = matchup_for(replay, seat, question);
    const Hosting hosting(isolation, matchup.entrants);
    matchup.hosting = &hosting;
    const Replay asked =
        play_game(matchup, [&](const Game& game, const Replay&) { return game.plies() < ply; });

    study::Reply reply{.seat = number_of(seat), .played_by = replay.seat(seat).entrant.name};
    if (asked.plies() + 1 >= ply) reply.sight = sight_before(asked, ply, seat);
    if (ply > 0 && ply <= replay.plies()) {
      reply.played = to_string(seen_by(seat, replay.moves[ply - 1].move));
    }
    if (!asked.faults.empty()) {
      note_first_fault(asked, reply);
    } else if (ply > 0 && asked.plies() == ply) {
      const MoveRecord& record = asked.moves.back();
      reply.move = to_string(seen_by(seat, record.move));
      reply.time = record.time;
      reply.errors = record.remarks.errors;
    }
    return reply;
  }

  std::optional<study::Reply> forfeit_from_turn_before(
      const base::Document& document, const study::Question& question,
      isolation::Isolation& isolation) const override {
    const int ply = question.ply;
    if (ply == 0) return std::nullopt;
    const Replay replay = read_replay(document);
    const Seat seat = mover_of(ply - 1);
    Matchup matchup = matchup_for(replay, seat, question);
    // Before its first move, the player's turn was its set-up.
    matchup.opening = opening_of(replay, ply > 2 ? ply - 3 : 0);
    if (ply <= 2) matchup.opening.setups[index_of(seat)].reset();
    const Game* current = nullptr;
    matchup.stand_in = [&](Seat which) -> std::unique_ptr<Participant> {
      if (which == seat) return nullptr;
      current = nullptr;
      return std::make_unique<Understudy>(replay, ply, current);
    };
    const Hosting hosting(isolation, matchup.entrants);
    matchup.hosting = &hosting;
    const Replay asked = play_game(matchup, [&](const Game& game, const Replay&) {
      current = &game;
      return game.plies() < ply;
    });

    if (asked.faults.empty()) return std::nullopt;
    study::Reply reply{.seat = number_of(seat)};
    note_first_fault(asked, reply);
    if (!reply.is_forfeit) return std::nullopt;
    return reply;
  }
};

}  // namespace

const study::GameStudy& game_study() {
  static const Study kStudy;
  return kStudy;
}

}  // namespace luzhanqi
