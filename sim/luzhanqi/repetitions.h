// How often each arrangement has occurred since the last attack.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/luzhanqi/combat.h"

namespace luzhanqi {

// It starts small, as most games have an attack every few plies, and grows when it must.
class Repetitions {
 public:
  // Counts the arrangement that a move left, and returns how often it has now occurred.
  int record(std::uint64_t arrangement, Outcome outcome) {
    if (outcome != Outcome::Move) {
      ++era_;
      size_ = 0;
    }
    if (2 * size_ >= entries_.size()) grow();
    Entry& entry = entries_[find(arrangement)];
    if (entry.era != era_) {
      entry = {arrangement, era_, 0};
      ++size_;
    }
    return ++entry.count;
  }

  [[nodiscard]] int count(std::uint64_t arrangement) const {
    const Entry& entry = entries_[find(arrangement)];
    return entry.era == era_ ? entry.count : 0;
  }

 private:
  struct Entry {
    std::uint64_t arrangement;
    int era;  // Entries of earlier eras are free, so an attack has nothing to clear.
    int count;
  };

  [[nodiscard]] std::size_t find(std::uint64_t arrangement) const {
    for (std::size_t probe = arrangement;; ++probe) {
      const std::size_t index = probe & (entries_.size() - 1);
      if (entries_[index].era != era_ || entries_[index].arrangement == arrangement) return index;
    }
  }

  void grow() {
    std::vector<Entry> old(2 * entries_.size());
    old.swap(entries_);
    for (const Entry& entry : old) {
      if (entry.era == era_) entries_[find(entry.arrangement)] = entry;
    }
  }

  std::vector<Entry> entries_ = std::vector<Entry>(128);
  std::size_t size_ = 0;
  int era_ = 1;
};

}  // namespace luzhanqi
