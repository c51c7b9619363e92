#include "referee/serve/open_runs.h"

#include <algorithm>

#include "base/digest.h"
#include "referee/host/seeds.h"
#include "referee/serve/contents.h"

namespace serve {

struct OpenRuns::Slot {
  std::filesystem::path folder;
  std::mutex mutex;
  std::unique_ptr<view::RunReader> reader;
  std::string edition;
  FileStamp plan;
  FileStamp journal;
};

void OpenRuns::read(const std::filesystem::path& folder, const Visitor& visit) {
  const std::shared_ptr<Slot> slot = slot_of(folder);
  const std::lock_guard lock(slot->mutex);
  const FileStamp plan = FileStamp::of(folder / arena::kPlanFile);
  const FileStamp journal = FileStamp::of(folder / arena::kJournalFile);
  const bool only_grew = journal == slot->journal || journal.bytes > slot->journal.bytes;
  // It is put back only once it has caught up, since one that throws is of no more use.
  std::unique_ptr<view::RunReader> reader = std::move(slot->reader);
  if (!reader || plan != slot->plan || !only_grew || !reader->can_go_on()) {
    reader = open_(folder);
    slot->edition = base::digest_text(host::fresh_seed());
  }
  reader->catch_up();
  slot->reader = std::move(reader);
  slot->plan = plan;
  slot->journal = journal;
  visit(*slot->reader, slot->edition);
}

std::optional<std::int64_t> OpenRuns::offset_of(const std::filesystem::path& folder,
                                                arena::GameNumber game) {
  const std::shared_ptr<Slot> slot = slot_of(folder);
  const std::unique_lock lock(slot->mutex, std::try_to_lock);
  return lock && slot->reader ? slot->reader->list().offset_of(game) : std::nullopt;
}

std::shared_ptr<OpenRuns::Slot> OpenRuns::slot_of(const std::filesystem::path& folder) {
  const std::lock_guard lock(mutex_);
  const auto found = std::find_if(slots_.begin(), slots_.end(),
                                  [&](const auto& slot) { return slot->folder == folder; });
  if (found == slots_.end()) {
    slots_.emplace_front(std::make_shared<Slot>())->folder = folder;
  } else {
    slots_.splice(slots_.begin(), slots_, found);
  }
  if (slots_.size() > kMostKept) slots_.pop_back();
  return slots_.front();
}

}  // namespace serve
