#include "base/text.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verify.h"
#include "replays/record.h"
#include "sim/luzhanqi/message_reader.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using base::Field;

constexpr std::chrono::microseconds kLongestTime = std::chrono::years(2);

[[noreturn]] void reject(const Field& field, const std::string& wanted) {
  field.fail("is " + base::excerpt(field.text()) + ", which is not " + wanted);
}

std::chrono::nanoseconds read_milliseconds(const Field& field) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  return std::chrono::round<std::chrono::nanoseconds>(
      Milliseconds(field.number(0, Milliseconds(kLongestTime).count())));
}

std::chrono::microseconds read_microseconds(const Field& field) {
  return std::chrono::microseconds(field.integer(0, kLongestTime.count()));
}

Move read_squares(const Field& field, Seat mover) {
  const auto move = parse_move(field.view());
  if (!move) reject(field, "two squares such as \"A6 A7\"");
  return seen_by(mover, *move);
}

Outcome read_outcome(const Field& field) {
  const std::string_view name = field.view();
  for (const Outcome outcome : kOutcomes) {
    if (name_of(outcome) == name) return outcome;
  }
  reject(field, "an outcome: move, win, loss, tie or flag");
}

Reason read_reason(const Field& field) {
  const auto reason = parse_reason(field.view());
  if (!reason) reject(field, "a way for a game to end");
  return *reason;
}

Rules read_rules(const Field& field) {
  try {
    return parse_rules(field.text());
  } catch (const std::invalid_argument& error) {
    field.fail("are not rules: " + base::printable(error.what()));
  }
}

Remarks read_remarks(const Field& field) {
  Remarks remarks;
  if (const auto said = field.find("said")) remarks.said = said->text();
  if (const auto errors = field.find("stderr")) remarks.errors = errors->text();
  return remarks;
}

SeatRecord read_seat(const Field& field) {
  SeatRecord seat{read_entrant(field), find_dialect(field["dialect"].view())};
  if (seat.dialect == nullptr) reject(field["dialect"], "a dialect");
  if (const auto text = field.find("setup")) {
    const auto setup = parse_setup(text->view());
    if (const auto* fault = std::get_if<SetupFault>(&setup)) {
      text->fail("is not a legal set-up: " + fault->rule);
    }
    seat.setup = std::get<Setup>(setup);
  }
  if (const auto given = field.find("setup_given")) seat.is_setup_given = given->boolean();
  seat.remarks = read_remarks(field);
  if (const auto name = field.find("introduction"))
    seat.introduction = base::text_to_bytes(name->text());
  return seat;
}

// In place, since moving a record costs as much as reading it.
void read_move_record(const Field& field, Seat mover, MoveRecord& record) {
  const base::ShortList items = field.few_items(3, 4);
  record.move = read_squares(items[0], mover);
  record.outcome = read_outcome(items[1]);
  record.time = read_microseconds(items[2]);
  if (items.size() > 3) record.remarks = read_remarks(items[3]);
}

Fault read_fault(const Field& field) {
  Fault fault{.seat = kSeats[field["seat"].integer(1, 2) - 1],
              .reason = read_reason(field["reason"]),
              .rule = field["rule"].text(),
              .received = base::text_to_bytes(field["received"].text()),
              .time = read_microseconds(field["microseconds"]),
              .errors = field["stderr"].text()};
  if (const auto attempt = field.find("attempt")) {
    fault.attempt = read_squares(*attempt, fault.seat);
  }
  return fault;
}

Result read_result(const Field& verdict) {
  Result result{std::nullopt, read_reason(verdict["reason"])};
  if (result.reason == Reason::Interrupted) {
    if (verdict.find("winner")) verdict["winner"].fail("is not null, in an interrupted game");
  } else if (const std::int64_t winner = verdict["winner"].integer(0, 2); winner != 0) {
    result.winner = kSeats[winner - 1];
  }
  return result;
}

}  // namespace

Replay read_replay(const base::Document& document) {
  replays::require_format(document, kGameName, kReplayVersion);
  const Field root = document.root();
  const Field verdict = root["verdict"];
  const base::ShortList players = root["players"].few_items(2, 2);

  Replay replay;
  replay.seats = {read_seat(players[0]), read_seat(players[1])};
  replay.options = read_options(root["options"]);
  replay.seed = root["seed"].seed();
  const Field moves = root["moves"];
  replay.moves.reserve(std::min<std::size_t>(moves.size(), kMostPlies));
  moves.for_each([&](const Field& move) {
    const Seat mover = mover_of(replay.moves.size());
    read_move_record(move, mover, replay.moves.emplace_back());
  });
  if (const auto given = root.find("given_plies")) {
    replay.given_plies = static_cast<int>(given->integer(0, replay.plies()));
  }
  replay.result = read_result(verdict);
  for (const Field& fault : verdict["faults"].items(0, 2)) {
    replay.faults.push_back(read_fault(fault));
  }

  if (const auto discrepancy = first_discrepancy(replay)) {
    throw base::FormatError(document.source() + ": " + *discrepancy);
  }
  if (verdict["plies"].integer(0, std::numeric_limits<int>::max()) != replay.plies()) {
    verdict["plies"].fail("is not the number of moves, " + std::to_string(replay.plies()));
  }
  return replay;
}

Entrant read_entrant(const Field& field) {
  return {field["name"].text(), field["spec"].text(), read_milliseconds(field["time_per_move_ms"])};
}

GameOptions read_options(const Field& field) {
  GameOptions options{read_milliseconds(field["startup_ms"]), read_milliseconds(field["margin_ms"]),
                      kCourseRules, field["seed_players"].boolean(), field["confine"].boolean()};
  if (const auto rules = field.find("rules")) options.rules = read_rules(*rules);
  options.rules.max_quiet =
      static_cast<int>(field["max_quiet"].integer(0, std::numeric_limits<int>::max()));
  if (const auto time = field.find("time_per_game_ms"))
    options.time_per_game = read_milliseconds(*time);
  if (const auto terms = field.find("adjudication")) {
    options.adjudication = {static_cast<int>((*terms)["play_on_percent"].integer(0, 100))};
  }
  return options;
}

}  // namespace luzhanqi
