#include "referee/luzhanqi/program_participant.h"

#include <spdlog/spdlog.h>

#include "base/text.h"
#include "referee/luzhanqi/dialect_hints.h"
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
    if (const auto* greeting = std::get_if<Greeting>(&event)) {
      start_.seat = greeting->seat;
      owes_name_ = true;
      allowance = options_.startup;
    } else if (const auto* start = std::get_if<Start>(&event)) {
      start_ = *start;
      owes_name_ = false;
      clock_ = GameClock(start_);
      allowance = options_.startup;
    } else if (const auto* turn = std::get_if<Turn>(&event)) {
      ++turns_;
      if (turn->seat != start_.seat) continue;
      early_ = has_spoken_early();
      allowance = clock_.limit() + options_.margin;
      if (turns_ <= given_plies_) *allowance += options_.startup;
    }
  }
  const std::string lines = dialect_.write_events(events, listener_);
  log_traffic("to", start_.seat, lines);
  if (!allowance) return crew_.inform(process_, lines);
  // The write may hand the core to the player. Its time counts from before, so that none is
  // missed, and its deadline from after, so that a stalled referee takes none away.
  began_ = Clock::now();
  process_.send(lines);
  deadline_ = Clock::now() + *allowance;
}

Answer ProgramParticipant::ask() {
  Answer answer = early_ ? early_answer() : awaited_answer();
  answer.time = Clock::now() - began_;
  if (turns_ > given_plies_) clock_.charge(answer.time - std::min(answer.time, process_.delay()));
  answer.errors = process_.log().take();
  log_traffic("standard error of", start_.seat, answer.errors);
  return answer;
}

Heard ProgramParticipant::listen(Clock::time_point deadline) {
  if (received_ || (received_ = reader_.next())) return Heard::Enough;
  return crew_.listen(process_, deadline, [this](std::string_view bytes) {
    log_traffic("from", start_.seat, bytes);
    silence_.hear(bytes);
    reader_.feed(bytes);
    return (received_ = reader_.next()).has_value();
  });
}

std::string ProgramParticipant::unasked() const {
  return (received_ ? received_->bytes : "") + std::string(reader_.unread());
}

void ProgramParticipant::require_started() const {
  try {
    process_.require_started();
  } catch (const host::StartError& error) {
    // It complains of the options that it was given, or asks for those that it was not.
    if (last_errors().find("--go") == std::string::npos) throw;
    throw error.with_hint(hint_for_refused_options(dialect_));
  }
}

bool ProgramParticipant::has_spoken_early() {
  if (turns_ == 1 && !dialect_.announces_turns()) return false;
  if (!received_) received_ = reader_.next();
  if (!crew_.is_known_silent(process_)) listen(Clock::time_point());
  return received_ || reader_.has_begun_message();
}

Answer ProgramParticipant::early_answer() {
  constexpr const char* kRule = "a player sends one message a turn, and only once its turn starts";
  if (!received_) return failed(Reason::OutOfTurn, kRule);
  Answer answer = take_received();
  // Nonsense and resignations are the same whenever they come.
  const auto& message = answer.received.message;
  if (message && !std::holds_alternative<Resignation>(*message)) {
    answer.failure = Reason::OutOfTurn;
    answer.received.fault = kRule;
  }
  return answer;
}

Answer ProgramParticipant::awaited_answer() {
  switch (listen(deadline_)) {
    case Heard::Enough:
      return take_received();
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

Answer ProgramParticipant::take_received() {
  Answer answer{*std::exchange(received_, std::nullopt)};
  Received& received = answer.received;
  if (received.message) return answer;
  received.bytes += reader_.unread().substr(0, kContextBytes);
  if (std::string rule = dialect_.correction(received.bytes); !rule.empty()) {
    received.fault = std::move(rule);
  } else {
    received.fault += hint_for_foreign_message(dialect_, received.bytes);
  }
  return answer;
}

Answer ProgramParticipant::failed(Reason reason, std::string rule) const {
  return {{std::string(reader_.unread()), std::nullopt, std::move(rule)}, reason};
}

std::string ProgramParticipant::timeout_rule() const {
  const std::string limit = turns_ > 0
                                ? move_due_text(clock_, options_.margin)
                                : std::string(owes_name_ ? "the name" : "the set-up") +
                                      " is due within " + milliseconds_text(options_.startup);
  if (reader_.has_begun_message()) return limit + ", and this message was not finished";
  if (silence_.is_blank()) return limit + "; " + std::string(silence_.hint());
  return limit + "; no bytes came at all, so " + std::string(silence_.hint()) +
         (turns_ == 0 ? hint_for_silent_start(dialect_, start_) : "");
}

}  // namespace luzhanqi
