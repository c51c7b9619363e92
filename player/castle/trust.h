// Whose notes to believe. Everybody's, until a note proves false or idle. From then on a writer has
// to earn it, with three notes that agree with what the reader has seen for itself.
#pragma once

#include <unordered_map>
#include <vector>

#include "player/castle/note.h"

namespace castle {

class Trust {
 public:
  // Judges a note by the rooms on the map that have been visited. Returns whether to believe it.
  [[nodiscard]] bool admit(const Note& note, const Map& map);
  // A believed note has misled. `own` is a map without any: all the notes are judged by it again.
  void review(const Map& own);
  // The notes were no lie that can be shown, but they have led nowhere.
  void set_aside() { believed_.clear(); }
  // Whether a note is still believed whose writer is no longer trusted.
  [[nodiscard]] bool believes_in_error();

  // The latest of each writer.
  [[nodiscard]] const std::vector<Note>& believed() const { return believed_; }
  [[nodiscard]] bool is_wary() const { return is_wary_; }

 private:
  struct Writer {
    int notes_borne_out = 0;
    bool has_lied = false;
  };

  [[nodiscard]] bool is_trusted(int writer);

  std::unordered_map<int, Writer> writers_;
  std::vector<Note> believed_;
  bool is_wary_ = false;
  int reviews_ = 0;
};

}  // namespace castle
