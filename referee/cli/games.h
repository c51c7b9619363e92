// The games that a referee is built with, and which of them a replay or a run belongs to.
#pragma once

#include "referee/cli/game_support.h"

namespace cli {

class Games {
 public:
  // Throws std::logic_error if two kinds of run have one name.
  explicit Games(std::vector<const GameSupport*> games);

  [[nodiscard]] const std::vector<const GameSupport*>& all() const { return games_; }

  // These throw for a game or a kind that is not here.
  [[nodiscard]] const GameSupport& game_of(const base::Document& replay) const;
  [[nodiscard]] const GameSupport& game_of(const arena::Run& run) const;
  [[nodiscard]] const RunKind& kind_of(const arena::Run& run) const;

  // The run at `path`, which will refuse to read another run's games.
  [[nodiscard]] arena::Run open_run(const std::filesystem::path& path) const;

 private:
  struct Kind {
    const GameSupport* game;
    const RunKind* kind;
  };

  [[nodiscard]] const Kind& find_kind(const arena::Run& run) const;

  std::vector<const GameSupport*> games_;
  std::map<std::string_view, Kind> kinds_;
};

}  // namespace cli
