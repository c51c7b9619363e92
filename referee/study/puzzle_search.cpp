#include "referee/study/puzzle_search.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include "base/digest.h"
#include "referee/arena/progress.h"
#include "referee/host/command.h"

namespace study {
namespace {

// One bug makes the same forfeit in game after game, and one oversight lasts for ply after ply.
constexpr std::size_t kMostForfeitsOfKind = 10;
constexpr std::size_t kMostMistakesOfSeat = 3;
// So that one long game cannot fill the file.
constexpr std::size_t kLargestPosition = std::size_t{1} << 20;
constexpr std::size_t kIdDigits = 12;

struct Suspect {
  std::shared_ptr<const WalkedGame> game;
  std::shared_ptr<const Cursor> cursor;
  double suspicion = 0;
};

FiledPuzzle filed_at(const WalkedGame& game, const Cursor& cursor, Puzzle puzzle) {
  const Origin& origin = game.origin;
  const std::string sort = puzzle.accepted ? "mistake " : "forfeit ";
  return {base::digest_text(base::digest(sort + puzzle.identity)).substr(0, kIdDigits),
          host::shell_word(origin.path) +
              (origin.game > 0 ? " --game " + std::to_string(origin.game) : ""),
          game.seat(cursor.seat()).player.name,
          cursor.ply(),
          cursor.seat(),
          std::move(puzzle)};
}

class Searcher {
 public:
  explicit Searcher(const Scope& scope) : scope_(scope) {}

  PuzzleSearch run() {
    walk(scope_, std::bind_front(&Searcher::look_at, this), [this](const WalkedGame& game) {
      ++search_.games;
      search_.analysed_games += std::ranges::any_of(game.seats, &WalkedGame::Seat::nodes) ? 1 : 0;
    });
    confirm_suspects();
    return std::move(search_);
  }

 private:
  Delivery look_at(const Choice& choice) {
    const Cursor& cursor = choice.cursor;
    if (!choice.mover().matters || cursor.is_given()) return {};
    if (const std::string kind = cursor.forfeit(); !kind.empty()) {
      return std::bind_front(&Searcher::keep_forfeit, this, kind,
                             Suspect{choice.game, cursor.clone()});
    }
    const double suspicion = choice.nodes > 0 ? cursor.suspicion(choice.nodes) : 0;
    if (suspicion == 0) return {};
    return std::bind_front(&Searcher::keep_suspect, this,
                           Suspect{choice.game, cursor.clone(), suspicion});
  }

  void keep_forfeit(const std::string& kind, const Suspect& at) {
    std::set<std::string>& ids = forfeits_[{at.game->seat(at.cursor->seat()).player, kind}];
    std::optional<Puzzle> puzzle =
        ids.size() < kMostForfeitsOfKind ? at.cursor->forfeit_puzzle() : std::nullopt;
    if (!puzzle || puzzle->position.size() > kLargestPosition) {
      ++search_.left_out;
      return;
    }
    FiledPuzzle filed = filed_at(*at.game, *at.cursor, std::move(*puzzle));
    if (ids.insert(filed.id).second) search_.found.push_back(std::move(filed));
  }

  void keep_suspect(const Suspect& suspect) {
    suspects_.push_back(suspect);
    std::size_t count = 0;
    std::size_t mildest = suspects_.size() - 1;
    for (std::size_t i = suspects_.size(); i-- > 0;) {
      if (suspects_[i].game != suspect.game) break;
      if (suspects_[i].cursor->seat() != suspect.cursor->seat()) continue;
      ++count;
      if (suspects_[i].suspicion < suspects_[mildest].suspicion) mildest = i;
    }
    if (count > kMostMistakesOfSeat) suspects_.erase(suspects_.begin() + mildest);
  }

  void confirm_suspects() {
    if (suspects_.empty()) return;
    arena::Progress progress(std::cerr, "mistakes checked");
    arena::Progress::State state{0, std::ssize(suspects_)};
    base::OrderedWork work(scope_.jobs);
    for (const Suspect& suspect : suspects_) {
      work.add([&]() -> Delivery {
        return [&, puzzle = suspect.cursor->mistake_puzzle(scope_.nodes)] {
          if (puzzle) search_.found.push_back(filed_at(*suspect.game, *suspect.cursor, *puzzle));
          search_.unconfirmed += puzzle ? 0 : 1;
          ++state.done;
          progress.show(state);
        };
      });
    }
    work.finish();
    progress.finish(state);
  }

  const Scope& scope_;
  PuzzleSearch search_;
  std::map<std::pair<Player, std::string>, std::set<std::string>> forfeits_;  // Their ids.
  std::vector<Suspect> suspects_;
};

}  // namespace

PuzzleSearch find_puzzles(const Scope& scope) { return Searcher(scope).run(); }

}  // namespace study
