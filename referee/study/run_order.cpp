#include "referee/study/run_order.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <vector>

namespace study {

void read_by_number(const arena::Run& run,
                    const std::function<void(arena::GameNumber, const std::string&)>& visit,
                    std::size_t most_bytes_held) {
  std::vector<arena::GameNumber> numbers;
  run.read([&](const arena::Entry& entry) { numbers.push_back(entry.game); });
  std::ranges::sort(numbers);

  for (auto due = numbers.begin(); due != numbers.end();) {
    const auto due_before = due;
    std::map<arena::GameNumber, std::string> held;
    std::size_t bytes = 0;
    run.read([&](const arena::Entry& entry) {
      if (!std::binary_search(due, numbers.end(), entry.game)) return;
      bytes += held.emplace(entry.game, entry.replay).first->second.size();
      for (; !held.empty() && held.begin()->first == *due; ++due) {
        const std::string replay = std::move(held.extract(held.begin()).mapped());
        bytes -= replay.size();
        visit(*due, replay);
      }
      while (bytes > most_bytes_held) bytes -= held.extract(std::prev(held.end())).mapped().size();
    });
    if (due == due_before) {
      throw std::runtime_error(run.source_of(*due) + " was removed while the run was being read");
    }
  }
}

}  // namespace study
