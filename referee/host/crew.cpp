#include "referee/host/crew.h"

#include <algorithm>

#include "referee/host/interrupt.h"

namespace host {
namespace {

// A process closes its pipes a moment before its exit can be seen.
constexpr std::chrono::milliseconds kExitDelay{250};

// A referee that was suspended for an hour must not wait another for a player that hangs.
constexpr Clock::duration kLongestRespite = std::chrono::seconds(1);

// One read empties a pipe of the usual size.
using ReadBuffer = std::array<char, 65536>;

timespec to_timespec(Clock::duration duration) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(duration);
  return {seconds.count(), std::chrono::nanoseconds(duration - seconds).count()};
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the watchdog was started with the first player.
Crew::~Crew() {
  players_.clear();
  if (has_started_) end_strays();
}

Process& Crew::start(const Command& command) {
  players_.push_back(std::make_unique<Process>(command));
  has_started_ = true;
  return *players_.back();
}

Heard Crew::listen(Process& player, Clock::time_point deadline, const Consumer& consume) {
  const bool waits = Clock::now() < deadline;
  const Heard heard = listen_until(player, deadline, consume);
  if (heard != Heard::Deadline || !waits) return heard;
  // Whatever kept us from waking on time may have kept the player from running too.
  const Clock::time_point now = Clock::now();
  return listen_until(player, now + std::min(now - deadline, kLongestRespite), consume);
}

Heard Crew::listen_until(Process& player, Clock::time_point deadline, const Consumer& consume) {
  while (!interrupted()) {
    const Clock::time_point now = Clock::now();
    const bool ended = player.exit() || !player.output_.is_open();
    const bool late = now >= deadline;
    const std::string_view output =
        serve(&player, ended || late ? Clock::duration::zero() : deadline - now);
    if (!output.empty() && consume(output)) return Heard::Enough;
    if (output.empty() && ended) {
      await_exit(player, now + kExitDelay);
      return Heard::End;
    }
    if (late) return Heard::Deadline;
  }
  return Heard::Interrupted;
}

void Crew::await_exit(Process& player, Clock::time_point deadline) {
  for (bool late = false; !late && !player.exit() && !interrupted();) {
    const Clock::duration patience = std::max(deadline - Clock::now(), Clock::duration::zero());
    late = patience == Clock::duration::zero();
    serve(&player, patience);
  }
}

void Crew::remove(Process& player) {
  std::erase_if(players_, [&](const auto& member) { return member.get() == &player; });
}

void Crew::dismiss() {
  for (const auto& player : players_) player->close_input();
  const Clock::time_point deadline = Clock::now() + kGrace;
  for (const auto& player : players_) await_exit(*player, deadline);
  players_.clear();
}

std::string_view Crew::serve(const Process* speaker, Clock::duration patience) {
  const auto watches_of = [&](std::size_t index) {
    return Process::Watches(&watches_[index * Process::kWatches], Process::kWatches);
  };
  watches_.resize(players_.size() * Process::kWatches + 1);
  for (std::size_t i = 0; i < players_.size(); ++i) {
    players_[i]->watch(watches_of(i), players_[i].get() == speaker);
  }
  watches_.back() = {interrupt_descriptor(), POLLIN, 0};

  const timespec timeout = to_timespec(patience);
  int ready = 0;
  do {
    ready = ppoll(watches_.data(), watches_.size(), &timeout, nullptr);
  } while (ready < 0 && errno == EINTR);
  if (checked(ready, "cannot wait for the players") == 0) return {};

  // The speaker has a buffer of its own, which the others' standard error must not overwrite.
  thread_local std::array<ReadBuffer, 2> buffers;
  std::string_view output;
  for (std::size_t i = 0; i < players_.size(); ++i) {
    const bool speaks = players_[i].get() == speaker;
    const std::string_view bytes = players_[i]->serve(watches_of(i), buffers[speaks ? 1 : 0]);
    if (speaks) output = bytes;
  }
  return output;
}

}  // namespace host
