#include "replays/luzhanqi/ccgc_import.h"

#include <stdexcept>

#include "base/gbk.h"
#include "base/text.h"
#include "replays/luzhanqi/ccgc_script.h"
#include "replays/luzhanqi/judge.h"
#include "replays/luzhanqi/verify.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

// Referees a script's replies, and requires that the platform ruled the same.
class ScriptReferee {
 public:
  explicit ScriptReferee(const Script& script) : replies_(script.replies) {
    replay_.options.rules = script.rules;
    replay_.options.time_per_game = script.time_per_game;
    for (const Seat seat : kSeats) {
      // No file tells how long a move took, so there is no limit to show it against.
      replay_.seats[index_of(seat)] = {{"player " + to_string(seat), kImportedSpec, {}}, &ccgc()};
    }
  }

  Replay run() && {
    if (take_setup(Seat::First) && take_setup(Seat::Second)) take_moves();
    for (const Script::Reply& reply : replies_) {
      if (reply.outcome)
        refuse(reply, "comes after the end of the game" +
                          (replay_.faults.empty() ? "" : ": " + replay_.faults.front().rule));
    }
    return std::move(replay_);
  }

 private:
  [[noreturn]] static void refuse(const Script::Reply& reply, const std::string& cause) {
    throw std::runtime_error(reply.place + ": " + base::excerpt(trimmed(reply.text)) + " " + cause);
  }

  // Nothing at the end of the script, or for a fault, which it records.
  template <class Accepted, class Judge>
  std::optional<Accepted> take(const Judge& judge) {
    if (replies_.empty()) return std::nullopt;
    const Script::Reply& reply = replies_.front();
    replies_ = replies_.subspan(1);
    const Received received = first_received(reply.text + '\n', ccgc()).value();
    const std::variant<Accepted, Fault> ruling = judge(received);
    if (const auto* accepted = std::get_if<Accepted>(&ruling)) return *accepted;
    Fault& fault = replay_.faults.emplace_back(std::get<Fault>(ruling));
    if (reply.outcome) refuse(reply, "was accepted, against the rules: " + fault.rule);
    fault.received = received.bytes;
    replay_.result = result_of(replay_.faults);
    return std::nullopt;
  }

  bool take_setup(Seat seat) {
    SeatRecord& record = replay_.seats[index_of(seat)];
    const auto introduction =
        take<Introduction>([&](const Received& received) { return judge_name(received, seat); });
    if (!introduction) return false;
    record.introduction = introduction->name;
    if (!introduction->name.empty()) record.entrant.name = introduction->name;
    record.setup = take<Setup>(
        [&](const Received& received) { return judge_setup(received, seat, record.notation()); });
    return record.setup.has_value();
  }

  void take_moves() {
    Game game = replay_.opening();
    while (!game.result() && !replies_.empty()) {
      const Script::Reply& reply = replies_.front();
      const auto move = take<Move>([&](const Received& received) {
        return judge_move(received, game.position(), ccgc().notation());
      });
      if (!move) return;
      const Outcome outcome = game.play(*move).outcome;
      // The platform answers every move that it plays, but for the one that reaches the quiet
      // limit.
      if (!reply.outcome && !game.result()) {
        if (replies_.empty()) return;
        refuse(reply, "has no result, yet the game goes on");
      }
      const Outcome told = outcome == Outcome::Flag ? Outcome::Win : outcome;
      if (reply.outcome.value_or(told) != told) {
        refuse(reply, "has the outcome " + base::excerpt(name_of(reply.outcome.value())) +
                          ", but the set-ups give " + base::excerpt(name_of(told)));
      }
      replay_.moves.push_back({*move, outcome});
    }
    replay_.result = game.result().value_or(Result{});
  }

  std::span<const Script::Reply> replies_;  // Those that are still to come.
  Replay replay_;
};

}  // namespace

ImportedGame import_ccgc(std::string_view bytes) {
  const std::string text = ccgc_text(bytes);
  const Script script =
      trimmed(text).starts_with('(') ? read_ccgc_record(text) : read_ccgc_log(text);
  ImportedGame game{ScriptReferee(script).run(), {}};
  if (const auto discrepancy = first_discrepancy(game.replay))
    throw std::runtime_error(*discrepancy);
  if (script.inferred) {
    game.replay.seats[index_of(*script.inferred)].entrant.name += " (set-up inferred)";
    game.notes.push_back("The record lacks player " + to_string(*script.inferred) +
                         "'s set-up, so the replay has one that fits every move and fight.");
  }
  if (game.replay.result.reason == Reason::Interrupted) {
    game.notes.emplace_back("The file's moves do not end the game, so the replay has no winner.");
  }
  return game;
}

std::string ccgc_text(std::string_view bytes) {
  return base::is_utf8(bytes) ? std::string(bytes) : base::from_gbk(bytes);
}

}  // namespace luzhanqi
