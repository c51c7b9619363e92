// The runs that the server has read lately, so that it need read only what they have gained since.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <mutex>

#include "referee/view/run_reader.h"

namespace serve {

// Any thread may use it. A run that is slow to read holds up no other.
class OpenRuns {
 public:
  static constexpr std::size_t kMostKept = 24;

  using Opener = std::function<std::unique_ptr<view::RunReader>(const std::filesystem::path&)>;
  // Under one `edition`, a reader's list only grows.
  using Visitor = std::function<void(const view::RunReader& reader, const std::string& edition)>;

  explicit OpenRuns(Opener open) : open_(std::move(open)) {}

  // Brings the run's reader up to date, and shows it to `visit`. Throws if the run cannot be read.
  void read(const std::filesystem::path& folder, const Visitor& visit);
  // Where a game was in the journal, if that can be told without waiting.
  [[nodiscard]] std::optional<std::int64_t> offset_of(const std::filesystem::path& folder,
                                                      arena::GameNumber game);

 private:
  struct Slot;

  [[nodiscard]] std::shared_ptr<Slot> slot_of(const std::filesystem::path& folder);

  Opener open_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Slot>> slots_;  // The latest used first.
};

}  // namespace serve
