#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "replays/luzhanqi/format.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using base::Json;
using base::JsonWriter;

// What a file has room for beside the longest game's moves, and the players and the verdict.
constexpr std::size_t kLongestBareMove = 39;
constexpr std::size_t kLongestFrame = std::size_t{2} << 20;
constexpr std::size_t kRemarkBytesOfSeat =
    (base::kLargestFile - kLongestFrame - kLongestBareMove * kMostPlies) / 2;

// Passes on one seat's remarks for as long as they fit, however many bytes have to be escaped.
class RemarkBudget {
 public:
  Remarks admit(const Remarks& remarks) {
    if (is_spent_) return {};
    constexpr std::size_t kKeys = 24;
    constexpr std::size_t kLongestEscape = 6;
    used_ += kKeys + kLongestEscape * (remarks.said.size() + remarks.errors.size());
    is_spent_ = used_ > kRemarkBytesOfSeat;
    return is_spent_ ? Remarks{"", "[the replay has no room for more remarks]\n"} : remarks;
  }

 private:
  std::size_t used_ = 0;
  bool is_spent_ = false;
};

double in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

// Each of these that opens no object writes members into one that is open.
void write_remarks(JsonWriter& out, const Remarks& remarks) {
  if (!remarks.said.empty()) out.member("said", remarks.said);
  if (!remarks.errors.empty()) out.member("stderr", remarks.errors);
}

// What version 1 always had is left out, so that its run plans equal those written now.
void write_options(JsonWriter& out, const GameOptions& options) {
  if (options.adjudication) {
    out.key("adjudication").open_object();
    out.member("play_on_percent", options.adjudication->play_on_percent).close_object();
  }
  out.member("confine", options.confine).member("margin_ms", in_milliseconds(options.margin));
  out.member("max_quiet", options.rules.max_quiet);
  Rules usual = kCourseRules;
  usual.max_quiet = options.rules.max_quiet;
  if (options.rules != usual) out.member("rules", to_string_without_max_quiet(options.rules));
  out.member("seed_players", options.seed_players);
  out.member("startup_ms", in_milliseconds(options.startup));
  if (options.time_per_game)
    out.member("time_per_game_ms", in_milliseconds(*options.time_per_game));
}

void write_seat(JsonWriter& out, const SeatRecord& seat) {
  out.member("dialect", seat.dialect->name());
  if (seat.introduction) out.member("introduction", base::bytes_to_text(*seat.introduction));
  out.member("name", seat.entrant.name).key("setup");
  seat.setup ? out.value(to_string(*seat.setup)) : out.null();
  if (seat.is_setup_given) out.member("setup_given", true);
  out.member("spec", seat.entrant.spec);
  out.member("time_per_move_ms", in_milliseconds(seat.entrant.time_per_move));
  write_remarks(out, seat.remarks);
}

void write_squares(JsonWriter& out, Move move, Seat mover) {
  out.plain(kLongestMoveName, [&](char* text) { return write_name(seen_by(mover, move), text); });
}

// A list and not an object, because a run holds millions of these.
void write_move(JsonWriter& out, const MoveRecord& record, Seat mover, RemarkBudget& budget) {
  write_squares(out.open_list(), record.move, mover);
  // Text of a fixed length is copied much faster, and most moves are no attack.
  record.outcome == Outcome::Move ? out.raw(R"("move")") : out.value(name_of(record.outcome));
  out.value(record.time.count());
  if (!record.remarks.empty()) {
    if (const Remarks admitted = budget.admit(record.remarks); !admitted.empty()) {
      write_remarks(out.open_object(), admitted);
      out.close_object();
    }
  }
  out.close_list();
}

void write_fault(JsonWriter& out, const Fault& fault) {
  out.open_object().member("seat", number_of(fault.seat)).member("reason", name_of(fault.reason));
  out.member("rule", fault.rule).member("received", base::bytes_to_text(fault.received));
  out.key("attempt");
  if (fault.attempt) {
    write_squares(out, *fault.attempt, fault.seat);
  } else {
    out.null();
  }
  out.member("microseconds", fault.time.count()).member("stderr", fault.errors).close_object();
}

void write_verdict(JsonWriter& out, const Replay& replay) {
  const auto [winner, reason] = replay.result;
  out.key("faults").open_list();
  for (const Fault& fault : replay.faults) write_fault(out, fault);
  out.close_list().member("plies", replay.plies()).member("reason", name_of(reason)).key("winner");
  reason == Reason::Interrupted ? out.null() : out.value(winner ? number_of(*winner) : 0);
}

template <class Part>
Json tree_with(void (*write_members)(JsonWriter&, const Part&), const Part& part) {
  JsonWriter out;
  write_members(out.open_object(), part);
  return Json::parse(out.close_object().view());
}

}  // namespace

Json to_json(const Entrant& entrant) {
  Json object = tree_with(write_seat, SeatRecord{entrant});
  for (const char* key : {"dialect", "setup"}) object.erase(key);
  return object;
}

Json to_json(const GameOptions& options) { return tree_with(write_options, options); }

Json verdict_to_json(const Replay& replay) { return tree_with(write_verdict, replay); }

std::string to_line(const Replay& replay) {
  JsonWriter out(1500 + 24 * replay.moves.size());
  out.open_object().member("game", kGameName);
  if (replay.given_plies > 0) out.member("given_plies", replay.given_plies);
  write_options(out.key("options").open_object(), replay.options);
  out.close_object().member("seed", replay.seed);
  write_verdict(out.key("verdict").open_object(), replay);
  out.close_object()
      .member("version", replay_version_for(replay.options))
      .key("players")
      .open_list();
  for (const SeatRecord& seat : replay.seats) {
    write_seat(out.open_object(), seat);
    out.close_object();
  }
  out.close_list().key("moves").open_list();
  std::array<RemarkBudget, 2> budgets;
  for (std::size_t i = 0; i < replay.moves.size(); ++i) {
    write_move(out, replay.moves[i], mover_of(i), budgets[index_of(mover_of(i))]);
  }
  out.close_list().close_object();
  return std::move(out).text();
}

std::string to_text(const Replay& replay) { return base::laid_out(to_line(replay)); }

}  // namespace luzhanqi
