#include "referee/luzhanqi/program_participant.h"

#include <spdlog/spdlog.h>

#include "base/text.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

using host::Clock;
using host::Heard;

// How much of what follows a malformed message's first bad byte is kept to show its author.
constexpr std::size_t kContextBytes = 200;

void log_traffic(const char* what, Seat seat, std::string_view bytes) {
  if (bytes.empty() || !spdlog::should_log(spdlog::level::debug)) return;
  spdlog::debug("{} player {}: {}", what, number_of(seat), base::excerpt(bytes));
}

}  // namespace

void ProgramParticipant::tell(std::span<const Event> events) {
  std::optional<std::chrono::nanoseconds> allowance;
  for (const Event& event : events) {
    if (const auto* start = std::get_if<Start>(&event)) {
      start_ = *start;
      allowance = options_.startup;
    } else if (const auto* turn = std::get_if<Turn>(&event)) {
      ++turns_;
      if (turn->seat != start_.seat) continue;
      early_ = has_spoken_early();
      allowance = start_.time_per_move + options_.margin;
    }
  }
  const std::string lines = lines_for(events, dialect_);
  log_traffic("to", start_.seat, lines);
  // The write may hand the core to the player. Its time counts from before, so that none is
  // missed, and its deadline from after, so that a stalled referee takes none away.
  if (allowance) began_ = Clock::now();
  process_.send(lines);
  if (allowance) deadline_ = Clock::now() + *allowance;
}

Answer ProgramParticipant::ask() {
  Answer answer = early_ ? early_answer() : awaited_answer();
  answer.time = Clock::now() - began_;
  answer.errors = process_.log().take();
  log_traffic("standard error of", start_.seat, answer.errors);
  return answer;
}

Heard ProgramParticipant::listen(Clock::time_point deadline) {
  if (reading_ || (reading_ = reader_.next())) return Heard::Enough;
  return crew_.listen(process_, deadline, [this](std::string_view bytes) {
    log_traffic("from", start_.seat, bytes);
    silence_.hear(bytes);
    reader_.feed(bytes);
    return (reading_ = reader_.next()).has_value();
  });
}

std::string ProgramParticipant::unasked() const {
  return (reading_ ? reading_->bytes : "") + std::string(reader_.unread());
}

void ProgramParticipant::require_started() const {
  try {
    process_.require_started();
  } catch (const host::StartError& error) {
    // It complains of the options that it was given, or asks for those that it was not.
    if (last_errors().find("--go") == std::string::npos) throw;
    throw error.with_hint(&dialect_ == &cs4500()
                              ? "If it speaks the CS 5500 dialect, put cs5500: before it."
                              : "If it speaks the CS 4500 dialect, leave out cs5500: before it.");
  }
}

bool ProgramParticipant::has_spoken_early() {
  if (turns_ == 1 && !dialect_.announces_turns()) return false;
  listen(Clock::time_point());
  return reading_ || !reader_.unread().empty();
}

Answer ProgramParticipant::early_answer() {
  constexpr const char* kRule = "a player sends one message a turn, and only once its turn starts";
  if (!reading_) return failed(Reason::OutOfTurn, kRule);
  Answer answer = take_reading();
  // Nonsense and resignations are the same whenever they come.
  const auto& message = answer.reading.message;
  if (message && !std::holds_alternative<Resignation>(*message)) {
    answer.failure = Reason::OutOfTurn;
    answer.reading.fault = kRule;
  }
  return answer;
}

Answer ProgramParticipant::awaited_answer() {
  switch (listen(deadline_)) {
    case Heard::Enough:
      return take_reading();
    case Heard::End:
      if (first_game_) require_started();
      return failed(Reason::Crash, "a player stays until the end of the game, but this one " +
                                       process_.describe_end());
    case Heard::Deadline:
      return failed(Reason::Timeout, timeout_rule());
    case Heard::Interrupted:
      break;
  }
  return failed(Reason::Interrupted, {});
}

Answer ProgramParticipant::take_reading() {
  Answer answer{*std::exchange(reading_, std::nullopt)};
  Reading& reading = answer.reading;
  if (reading.message) return answer;
  reading.bytes += reader_.unread().substr(0, kContextBytes);
  if (const auto move = move_meant_by(reading.bytes)) {
    reading.fault =
        "a move is two squares in capitals, in parentheses, with only white space "
        "between them: write " +
        dialect_.write_message(*move);
  } else if (&dialect_ == &cs4500() && reading.bytes.starts_with(cs5500().resignation())) {
    reading.fault = "this dialect resigns with forfeit; put cs5500: before a player of the other";
  }
  return answer;
}

Answer ProgramParticipant::failed(Reason reason, std::string rule) const {
  return {{std::string(reader_.unread()), std::nullopt, std::move(rule)}, reason};
}

std::string ProgramParticipant::timeout_rule() const {
  const std::string limit = turns_ == 0
                                ? "the set-up is due within " + milliseconds_text(options_.startup)
                                : move_due_text(start_.time_per_move, options_.margin);
  if (!reader_.unread().empty()) return limit + ", and this message was not finished";
  if (silence_.is_blank()) return limit + "; " + std::string(silence_.hint());
  const bool may_await_start = turns_ == 0 && &dialect_ == &cs4500();
  return limit + "; no bytes came at all, so " + std::string(silence_.hint()) +
         (may_await_start ? ", or put cs5500: before it if it waits for (init ...)" : "");
}

}  // namespace luzhanqi
