#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/text.h"
#include "replays/luzhanqi/format.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using base::Json;

// What a file has room for beside the longest game's moves, and the players and the verdict.
constexpr std::size_t kLongestBareMove = 39;
constexpr std::size_t kLongestFrame = std::size_t{2} << 20;
constexpr std::size_t kRemarkBytesOfSeat =
    (base::kLargestFile - kLongestFrame - kLongestBareMove * kMostPlies) / 2;

// Passes on one seat's remarks for as long as they fit, however many bytes have to be escaped.
class RemarkBudget {
 public:
  Remarks admit(const Remarks& remarks) {
    if (is_spent_ || remarks == Remarks{}) return {};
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

void add_remarks(Json& object, const Remarks& remarks) {
  if (!remarks.said.empty()) object["said"] = remarks.said;
  if (!remarks.errors.empty()) object["stderr"] = remarks.errors;
}

Json seat_to_json(const SeatRecord& seat) {
  Json object = to_json(seat.entrant);
  object["dialect"] = seat.dialect->name();
  if (seat.introduction) object["introduction"] = base::bytes_to_text(*seat.introduction);
  object["setup"] = seat.setup ? Json(to_string(placements_of(*seat.setup))) : Json();
  if (seat.is_setup_given) object["setup_given"] = true;
  add_remarks(object, seat.remarks);
  return object;
}

// A list and not an object, because a run holds millions of these.
void append_move(std::string& line, const MoveRecord& record, Seat mover, const Remarks& remarks) {
  ((line += "[\"") += to_string(seen_by(mover, record.move))) += "\",\"";
  base::append_number((line += name_of(record.outcome)) += "\",", record.time.count());
  if (remarks != Remarks{}) {
    Json object;
    add_remarks(object, remarks);
    (line += ',') += base::to_line(object);
  }
  line += ']';
}

Json fault_to_json(const Fault& fault) {
  return {
      {"seat", number_of(fault.seat)},
      {"reason", name_of(fault.reason)},
      {"rule", fault.rule},
      {"received", base::bytes_to_text(fault.received)},
      {"attempt", fault.attempt ? Json(to_string(seen_by(fault.seat, *fault.attempt))) : Json()},
      {"microseconds", fault.time.count()},
      {"stderr", fault.errors}};
}

}  // namespace

Json verdict_to_json(const Replay& replay) {
  Json::array_t faults;
  faults.reserve(replay.faults.size());
  for (const Fault& fault : replay.faults) faults.push_back(fault_to_json(fault));
  return {{"winner", winner_to_json(replay.result)},
          {"reason", name_of(replay.result.reason)},
          {"plies", replay.plies()},
          {"faults", faults}};
}

std::string to_line(const Replay& replay) {
  Json object{{"game", kGameName},
              {"version", replay_version_for(replay.options)},
              {"seed", replay.seed},
              {"options", to_json(replay.options)},
              {"players", {seat_to_json(replay.seats[0]), seat_to_json(replay.seats[1])}},
              {"verdict", verdict_to_json(replay)}};
  if (replay.given_plies > 0) object["given_plies"] = replay.given_plies;
  std::string line = base::to_line(object);
  line.back() = ',';
  line.reserve(line.size() + 24 * replay.moves.size() + 16);
  std::array<RemarkBudget, 2> budgets;
  base::append_list(line, R"("moves":[)", replay.moves, [&](std::string&, const MoveRecord& move) {
    const Seat mover = mover_of(&move - replay.moves.data());
    append_move(line, move, mover, budgets[index_of(mover)].admit(move.remarks));
  });
  line += '}';
  return line;
}

Json to_json(const Replay& replay) { return Json::parse(to_line(replay)); }

Json to_json(const Entrant& entrant) {
  return {{"name", entrant.name},
          {"spec", entrant.spec},
          {"time_per_move_ms", in_milliseconds(entrant.time_per_move)}};
}

// Null stands for what version 1 always had, so that its run plans equal those written now.
Json to_json(const GameOptions& options) {
  Json object{{"startup_ms", in_milliseconds(options.startup)},
              {"margin_ms", in_milliseconds(options.margin)},
              {"max_quiet", options.rules.max_quiet},
              {"seed_players", options.seed_players},
              {"confine", options.confine}};
  Rules usual = kCourseRules;
  usual.max_quiet = options.rules.max_quiet;
  if (options.rules != usual) object["rules"] = to_string_without_max_quiet(options.rules);
  if (options.time_per_game) object["time_per_game_ms"] = in_milliseconds(*options.time_per_game);
  if (options.adjudication) {
    object["adjudication"]["play_on_percent"] = options.adjudication->play_on_percent;
  }
  return object;
}

Json winner_to_json(const Result& result) {
  if (result.reason == Reason::Interrupted) return nullptr;
  return result.winner ? number_of(*result.winner) : 0;
}

std::string to_text(const Replay& replay) { return base::to_text(to_json(replay)); }

}  // namespace luzhanqi
