#include "referee/host/crew.h"

#include <algorithm>
#include <utility>

#include "referee/host/interrupt.h"
#include "referee/host/spawn.h"

namespace host {
namespace {

// A process closes its pipes a moment before its exit can be seen.
constexpr std::chrono::milliseconds kExitDelay{1000};

// A player that hangs must lose in the end, however crowded the machine is.
constexpr Clock::duration kLongestRespite = std::chrono::seconds(1);

// No longer than a look at a pipe may take on a busy core.
constexpr std::chrono::microseconds kMoment{50};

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
  if (pace_.is_brisk()) slow_down();  // Or it might inherit the one core.
  try {
    players_.push_back(std::make_unique<Process>(launcher_, command));
  } catch (const std::system_error& error) {
    if (!is_shortage(error.code().value())) throw;
    throw_launch_failure(command.player, error.code().value());
  }
  return *players_.back();
}

void Crew::inform(Process& player, std::string_view text) {
  player.hold(text);
  if (!pace_.is_brisk()) player.send_held();
}

bool Crew::is_known_silent(const Process& player) const {
  return pace_.is_brisk() && only_speaker_ != nullptr && only_speaker_ != &player &&
         Clock::now() - pace_.last_answer() < kMoment;
}

Heard Crew::listen(Process& player, Clock::time_point deadline, const Consumer& consume) {
  if (Clock::now() >= deadline + player.delay()) return listen_until(player, deadline, consume);
  player.send_held();
  player.launched_->set_idle(false);
  Heard heard = listen_until(player, deadline, consume);
  if (heard == Heard::Deadline) {
    // Whatever kept us from waking on time may have kept the player from running too.
    const Clock::duration overslept = Clock::now() - deadline - player.delay();
    heard =
        listen_until(player, deadline + overslept + std::min(overslept, kLongestRespite), consume);
  }
  player.launched_->set_idle(true);
  if (heard == Heard::Enough && may_hurry_) {
    only_speaker_ = pace_.is_brisk() ? &player : nullptr;
    if (pace_.note_answer(Clock::now())) gather_on_one_core();
  }
  return heard;
}

Heard Crew::listen_until(Process& player, Clock::time_point deadline, const Consumer& consume) {
  while (!interrupted()) {
    const Clock::time_point now = Clock::now();
    const bool ended = player.exit() || !player.output_.is_open();
    const Clock::duration left = deadline + player.delay() - now;
    const bool late = left <= Clock::duration::zero();
    if (pace_.is_brisk() && now >= pace_.lull()) slow_down();
    const Clock::duration patience = pace_.is_brisk() ? std::min(left, pace_.lull() - now) : left;
    const std::string_view output =
        serve(&player, ended || late ? Clock::duration::zero() : patience, pace_.is_brisk());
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
  player.send_held();
  player.launched_->set_idle(false);
  for (bool late = false; !late && !player.exit() && !interrupted();) {
    const Clock::duration patience = std::max(deadline - Clock::now(), Clock::duration::zero());
    late = patience == Clock::duration::zero();
    serve(&player, patience, false);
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

std::string_view Crew::serve(const Process* speaker, Clock::duration patience, bool minds_others) {
  const auto watches_of = [&](std::size_t index) {
    return Process::Watches(&watches_[index * Process::kWatches], Process::kWatches);
  };
  watches_.resize(players_.size() * Process::kWatches + 1);
  for (std::size_t i = 0; i < players_.size(); ++i) {
    players_[i]->watch(watches_of(i), minds_others || players_[i].get() == speaker);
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
    if (!speaks && std::exchange(watches_of(i)[Process::kOutput].revents, 0) != 0 &&
        pace_.is_brisk()) {
      slow_down();
    }
    const std::string_view bytes = players_[i]->serve(watches_of(i), buffers[speaks ? 1 : 0]);
    if (speaks) output = bytes;
  }
  return output;
}

// The kernel has chosen this core, so other jobs and other referees are on other ones.
void Crew::gather_on_one_core() {
  const CoreSet usual = CoreSet::of(0);
  const int core = sched_getcpu();
  if (usual.size() < 2 || core < 0 || !CoreSet(core).impose_on(0)) return;
  usual_cores_ = usual;
  for (const auto& player : players_) player->launched_->keep_to(core);
}

void Crew::slow_down() {
  pace_.slow_down();
  for (const auto& player : players_) {
    if (usual_cores_) player->launched_->keep_to(std::nullopt);
    player->send_held();
  }
  free_thread();
}

void Crew::free_thread() {
  if (usual_cores_) std::exchange(usual_cores_, std::nullopt)->impose_on(0);
}

}  // namespace host
