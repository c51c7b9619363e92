#include "referee/luzhanqi/game_loop.h"

#include <algorithm>

#include "base/text.h"
#include "referee/host/opening_error.h"
#include "replays/luzhanqi/judge.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

// A message may be padded to 64 KiB, and a replay does not grow by that much a ply.
constexpr std::size_t kLongestKeptMove = 256;
constexpr std::size_t kLongestKeptSetup = 4096;
constexpr std::size_t kPliesOfLongGame = 512;

std::chrono::microseconds time_of(const Answer& answer) {
  return std::chrono::ceil<std::chrono::microseconds>(answer.time);
}

// Whether a player chose something else than it was given, legal or not. A crash or a malformed
// message is no choice.
template <class Given>
bool is_own_choice(const Answer& answer, const std::variant<Given, Fault>& ruling,
                   const Given& given) {
  if (answer.failure) return false;
  const Fault* fault = std::get_if<Fault>(&ruling);
  return fault != nullptr ? fault->reason != Reason::BadMessage : std::get<Given>(ruling) != given;
}

class GameLoop {
 public:
  GameLoop(const std::array<Participant*, 2>& participants, Replay& replay,
           const Spectator& spectator, const Opening& opening)
      : participants_(participants), replay_(replay), spectator_(spectator), opening_(opening) {}

  void run(Seat set_up_first) {
    for (const Seat seat : kSeats) {
      tell(seat, {replay_.seat(seat).dialect->first_event(replay_.start_for(seat))});
    }
    for (const Seat seat : {set_up_first, opponent_of(set_up_first)}) {
      if (!interrupted_) take_setup(seat);
    }
    if (replay_.began()) play_moves();
    if (interrupted_) replay_.faults.clear();
    if (replay_.faults.empty()) return;

    if (replay_.faults.front().seat > replay_.faults.back().seat) {
      std::swap(replay_.faults.front(), replay_.faults.back());
    }
    replay_.result = result_of(replay_.faults);
    if (replay_.plies() < opening_.plies()) {
      throw host::OpeningError::failed(explain_faults(replay_));
    }
    for (const Seat seat : kSeats) tell(seat, events_for_faults(replay_, seat));
  }

 private:
  [[nodiscard]] Participant& at(Seat seat) const { return *participants_[index_of(seat)]; }
  void tell(Seat seat, const std::vector<Event>& events) const { at(seat).tell(events); }

  void take_setup(Seat seat) {
    SeatRecord& record = replay_.seats[index_of(seat)];
    std::string errors;
    if (record.dialect->asks_name()) {
      const Answer answer = at(seat).ask();
      const auto ruling = judge_name(answer.received, seat);
      const Introduction* introduction = accept(seat, answer, ruling);
      if (introduction == nullptr) return;
      record.introduction = introduction->name.substr(0, kLongestKeptMove);
      errors = answer.errors;
      tell(seat, {replay_.start_for(seat)});
    }
    Answer answer = at(seat).ask();
    answer.errors.insert(0, errors);
    const auto ruling = judge_setup(answer.received, seat, record.notation());
    const std::optional<Setup>& given = opening_.setups[index_of(seat)];
    if (given && is_own_choice(answer, ruling, *given)) {
      throw ignored(seat, "it sent a set-up of its own");
    }
    if (const Setup* setup = accept(seat, answer, ruling)) {
      record.setup = *setup;
      record.is_setup_given = given.has_value();
      record.remarks =
          remarks_on(answer, seat, SetupMessage{placements_of(*record.setup)}, kLongestKeptSetup);
    }
  }

  // The player whose turn starts is told last, so that nothing else happens on its clock.
  void play_moves() {
    Game game = replay_.opening();
    replay_.moves.reserve(kPliesOfLongGame);
    if (spectator_ && !spectator_(game, replay_)) return;
    for (const Seat seat : {Seat::Second, Seat::First}) tell(seat, {Turn{Seat::First}});
    for (std::vector<Event> events; !game.result();) {
      const Seat mover = game.to_move();
      Answer answer = at(mover).ask();
      const Notation& notation = replay_.seat(mover).notation();
      const auto ruling = judge_move(answer.received, game.position(), notation);
      const bool is_given = game.plies() < opening_.plies();
      if (is_given && is_own_choice(answer, ruling, opening_.moves[game.plies()])) {
        throw ignored(mover, "at ply " + std::to_string(game.plies() + 1) + " it was given " +
                                 notation.name(seen_by(mover, opening_.moves[game.plies()])) +
                                 ", and sent " + base::excerpt(answer.received.bytes));
      }
      const Move* move = accept(mover, answer, ruling);
      if (move == nullptr) return;
      if (is_given) ++replay_.given_plies;
      const Ply ply = game.play(*move);
      record_move(ply, answer);
      if (spectator_ && !spectator_(game, replay_)) return;
      for (const Seat seat : {mover, opponent_of(mover)}) {
        game.list_events(seat, ply, events);
        tell(seat, events);
      }
    }
    replay_.result = *game.result();
  }

  // In place, since moving a record's strings costs a tenth of a quick player's ply.
  void record_move(const Ply& ply, Answer& answer) {
    MoveRecord& record = replay_.moves.emplace_back();
    record.move = ply.move;
    record.outcome = ply.outcome;
    record.time = time_of(answer);
    if (answer.received.bytes.empty() && answer.errors.empty()) return;
    record.remarks = remarks_on(answer, ply.mover, seen_by(ply.mover, ply.move), kLongestKeptMove);
  }

  // The name, set-up or move, if there is a legal one in time. Otherwise records what happened
  // instead.
  template <class Accepted>
  const Accepted* accept(Seat seat, const Answer& answer,
                         const std::variant<Accepted, Fault>& ruling) {
    if (!answer.failure && std::holds_alternative<Accepted>(ruling)) {
      return std::get_if<Accepted>(&ruling);
    }
    record_fault(seat, answer, std::get_if<Fault>(&ruling));
    return nullptr;
  }

  // `ruled` may be null if the answer has a failure.
  void record_fault(Seat seat, const Answer& answer, const Fault* ruled) {
    interrupted_ = answer.failure == Reason::Interrupted;
    const Received& received = answer.received;
    Fault fault = answer.failure ? Fault{seat, *answer.failure, received.fault} : *ruled;
    fault.received = received.bytes;
    if (received.message) {
      const Message& message = *received.message;
      if (received.bytes.empty()) fault.received = spell(seat, message);
      if (const auto* move = std::get_if<Move>(&message); move && answer.failure) {
        fault.attempt = seen_by(seat, *move);
      }
    }
    fault.time = time_of(answer);
    fault.errors = at(seat).last_errors();
    replay_.faults.push_back(std::move(fault));
  }

  [[nodiscard]] host::OpeningError ignored(Seat seat, const std::string& what) const {
    return host::OpeningError::ignored(
        title_of(replay_, seat), what,
        "send the message in PLAY4500_SETUP as the set-up, and the lines of PLAY4500_MOVES as the "
        "first moves, wherever those variables are set.");
  }

  [[nodiscard]] Remarks remarks_on(Answer& answer, Seat seat, const Message& usual,
                                   std::size_t longest) const {
    std::string& said = answer.received.bytes;
    if (!said.empty() && (said.size() > longest || said == spell(seat, usual))) said.clear();
    return {std::move(said), std::move(answer.errors)};
  }

  [[nodiscard]] std::string spell(Seat seat, const Message& message) const {
    return replay_.seat(seat).dialect->write_message(message);
  }

  const std::array<Participant*, 2>& participants_;
  Replay& replay_;
  const Spectator& spectator_;
  const Opening& opening_;
  bool interrupted_ = false;
};

}  // namespace

void conduct_game(const std::array<Participant*, 2>& participants, Replay& replay,
                  const Spectator& spectator, Seat set_up_first, const Opening& opening) {
  GameLoop(participants, replay, spectator, opening).run(set_up_first);
}

}  // namespace luzhanqi
