#include "referee/host/crew.h"

#include <algorithm>

#include "referee/host/interrupt.h"
#include "referee/host/spawn.h"

namespace host {
namespace {

// A process closes its pipes a moment before its exit can be seen.
constexpr std::chrono::milliseconds kExitDelay{1000};

// A player that hangs must lose in the end, however crowded the machine is.
constexpr Clock::duration kLongestRespite = std::chrono::seconds(1);

// One read empties a pipe of the usual size.
using ReadBuffer = std::array<char, 65536>;

timespec to_timespec(Clock::duration duration) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(duration);
  return {seconds.count(), std::chrono::nanoseconds(duration - seconds).count()};
}

}  // namespace

Crew::Crew(Launcher* launcher) : launcher_(launcher != nullptr ? *launcher : children_) {
  prepare_to_spawn();
}

Process& Crew::start(const Command& command) {
  try {
    players_.push_back(std::make_unique<Process>(launcher_, command));
  } catch (const std::system_error& error) {
    if (!is_shortage(error.code().value())) throw;
    throw_launch_failure(command.player, error.code().value());
  }
  return *players_.back();
}

Heard Crew::listen(Process& player, Clock::time_point deadline, const Consumer& consume) {
  if (Clock::now() >= deadline + player.delay()) return listen_until(player, deadline, consume);
  player.launched_->set_idle(false);
  Heard heard = listen_until(player, deadline, consume);
  if (heard == Heard::Deadline) {
    // Whatever kept us from waking on time may have kept the player from running too.
    const Clock::duration overslept = Clock::now() - deadline - player.delay();
    heard =
        listen_until(player, deadline + overslept + std::min(overslept, kLongestRespite), consume);
  }
  player.launched_->set_idle(true);
  return heard;
}

Heard Crew::listen_until(Process& player, Clock::time_point deadline, const Consumer& consume) {
  while (!interrupted()) {
    const Clock::time_point now = Clock::now();
    const bool ended = player.exit() || !player.output_.is_open();
    const Clock::duration left = deadline + player.delay() - now;
    const bool late = left <= Clock::duration::zero();
    const std::string_view output = serve(&player, ended || late ? Clock::duration::zero() : left);
    if (!output.empty() && consume(output)) return Heard::Enough;
    if (output.empty() && ended) {
      await_exit(player, now + kExitDelay);
      return interrupted() ? Heard::Interrupted : Heard::End;
    }
    if (late) return Heard::Deadline;
  }
  return Heard::Interrupted;
}

void Crew::await_exit(Process& player, Clock::time_point deadline) {
  player.launched_->set_idle(false);
  for (bool late = false; !late && !player.exit() && !interrupted();) {
    const Clock::duration patience = std::max(deadline - Clock::now(), Clock::duration::zero());
    late = patience == Clock::duration::zero();
    serve(&player, patience);
  }
}

void Crew::remove(Process& player) {
  player.launched_->finish();
  std::erase_if(players_, [&](const auto& member) { return member.get() == &player; });
}

void Crew::remove_all() {
  for (const auto& player : players_) player->launched_->finish();
  players_.clear();
}

void Crew::dismiss() {
  for (const auto& player : players_) player->close_input();
  const Clock::time_point deadline = Clock::now() + kGrace;
  for (const auto& player : players_) await_exit(*player, deadline);
  remove_all();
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
