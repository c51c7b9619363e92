#include "referee/castle/program_participant.h"

#include <spdlog/spdlog.h>

#include "base/text.h"
#include "player/castle/given_moves.h"

namespace castle {
namespace {

constexpr std::size_t kKeptJunk = 1000;  // Of what is not a message.

void log_bytes(const char* what, std::string_view bytes) {
  if (spdlog::should_log(spdlog::level::debug)) {
    spdlog::debug("{} {}", what, base::printable(collapse_space(bytes)));
  }
}

}  // namespace

host::Command command_for(const Entrant& program, const GameOptions& options, std::uint64_t seed) {
  // An inherited seed is removed, since all the copies would share it.
  const std::string value = options.seed_players ? "=" + std::to_string(seed) : "";
  return {program.spec, {}, {"PLAY670_SEED" + value, kMovesFileVariable}, options.confine};
}

ProgramParticipant::ProgramParticipant(host::Crew& crew, const host::Command& command,
                                       const GameOptions& options, bool first_game)
    : crew_(crew), process_(crew.start(command)), options_(options), first_game_(first_game) {}

std::optional<Turn> ProgramParticipant::ask(const Prompt& prompt) {
  const auto allowance = options_.allowance(prompts_++ < slow_prompts_);
  send(prompt);
  std::optional<Turn> turn = await_answer(allowance);
  if (turn) turn->errors = process_.log().take();
  return turn;
}

void ProgramParticipant::leave() {
  process_.close_input();
  if (is_listening_) crew_.await_exit(process_, host::Clock::now() + host::Crew::kGrace);
  crew_.remove(process_);
}

void ProgramParticipant::send(const Prompt& prompt) {
  const std::string xml = to_xml(prompt);
  log_bytes("sent", xml);
  process_.send(xml);
}

// Messages sent ahead are the answers to later prompts, up to a point.
bool ProgramParticipant::is_flooding() {
  if (reader_.pending().find('<') == std::string::npos) return false;
  crew_.listen(process_, {}, [this](std::string_view bytes) {
    reader_.feed(bytes);
    return true;
  });
  return reader_.pending().size() > kMaxActionBytes;
}

std::optional<Turn> ProgramParticipant::await_answer(std::chrono::nanoseconds allowance) {
  const host::Clock::time_point deadline = host::Clock::now() + allowance;
  if (is_flooding()) return removed(Fate::Flood, "it sent over 64 KiB that nobody asked for");
  Turn turn;
  const auto consume = [&](std::string_view bytes) {
    log_bytes("received", bytes);
    silence_.hear(bytes);
    reader_.feed(bytes);
    return read_message(turn);
  };
  const host::Heard heard =
      read_message(turn) ? host::Heard::Enough : crew_.listen(process_, deadline, consume);
  if (heard == host::Heard::Interrupted) return std::nullopt;
  if (heard == host::Heard::End) {
    if (first_game_) process_.require_started();
    return removed(Fate::Crash, "it " + process_.describe_end() + " before its game was over");
  }
  if (heard == host::Heard::Deadline) {
    const double limit = std::chrono::duration<double, std::milli>(allowance).count();
    return removed(
        Fate::Timeout,
        fmt::format("no answer came within {:g} ms; {}", limit,
                    reader_.pending().empty() ? silence_.hint() : "its message was not finished"));
  }
  return turn;
}

bool ProgramParticipant::read_message(Turn& turn) {
  try {
    const std::optional<Element> message = reader_.next();
    if (!message) return false;
    turn.action = to_action(*message);
    turn.said = reader_.last_bytes();
  } catch (const BadMessage& error) {
    turn.fault = error.what();
    turn.said = reader_.last_bytes().substr(0, kKeptJunk);
  }
  return true;
}

Turn ProgramParticipant::removed(Fate fate, std::string cause) {
  is_listening_ = false;
  return {
      .said = reader_.pending().substr(0, kKeptJunk), .fault = std::move(cause), .removal = fate};
}

}  // namespace castle
