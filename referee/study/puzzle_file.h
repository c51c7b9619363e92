// A file of puzzles, of one game. Rewriting it keeps all that it holds, also keys that we do not
// know.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/destination.h"
#include "referee/study/game_study.h"

namespace study {

inline constexpr int kPuzzlesVersion = 1;

struct FiledPuzzle {
  std::string id;
  std::string source;  // The arguments that name its replay.
  std::string player;  // Who went wrong there.
  int ply = 0;
  int seat = 0;
  Puzzle puzzle{};  // Without its identity, of which the id is a digest.
  bool is_marked = false;

  [[nodiscard]] bool accepts(const Reply& reply) const;
};

class PuzzleFile {
 public:
  explicit PuzzleFile(std::string game) : game_(std::move(game)) {}
  // Throws base::FormatError.
  explicit PuzzleFile(const base::Document& document);

  // An empty one, if there is no such file or nothing in it. Throws if it is of another game.
  [[nodiscard]] static PuzzleFile read_or_start(const std::filesystem::path& path,
                                                std::string_view game);
  // Changes the file as it is now, while no other referee does. Returns what it has become.
  static PuzzleFile update(const std::filesystem::path& path, std::string_view game,
                           const std::function<void(PuzzleFile&)>& change);

  [[nodiscard]] const std::string& game() const { return game_; }
  [[nodiscard]] const std::vector<FiledPuzzle>& puzzles() const { return puzzles_; }

  // Nothing happens if it has one with that id.
  void add(const FiledPuzzle& filed);
  void mark(const std::string& id);

 private:
  [[nodiscard]] std::string text() const;

  std::string game_;
  std::vector<FiledPuzzle> puzzles_;
  // As JSON: each puzzle as it was read, and all of the file but the puzzles.
  std::vector<std::string> originals_;
  std::string frame_ = "{}";
};

extern const base::OutputKind kPuzzleFileKind;

}  // namespace study
