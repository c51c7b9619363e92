// A player that scores each move by a rule of thumb and plays the best, with a little noise.
#pragma once

#include <optional>
#include <vector>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/odds.h"
#include "player/luzhanqi/player.h"
#include "sim/luzhanqi/knowledge.h"
#include "sim/luzhanqi/repetitions.h"

namespace luzhanqi {

class ScriptedPlayer : public Player {
 public:
  explicit ScriptedPlayer(std::uint64_t seed) : random_(seed) {}

  Setup set_up(const Start& start) final;
  void hear(const Event& event) final;
  std::optional<Move> choose(std::chrono::nanoseconds limit) final;

 protected:
  // Adds the pieces whose places matter, to a flag and landmines that are placed already.
  virtual void place(std::vector<Placement>& placements, sim::Random& random) = 0;
  // Called once a turn, before the moves are scored.
  virtual void plan() = 0;
  [[nodiscard]] virtual float score(Move move) const = 0;

  [[nodiscard]] const Knowledge& knowledge() const { return *knowledge_; }
  [[nodiscard]] const Fights& fights() const { return knowledge_->rules().fights; }
  // For the enemy piece on a square.
  [[nodiscard]] const RankOdds& odds_at(Square square) const;
  // The material that a move gains on average: 0 unless it attacks.
  [[nodiscard]] float gain(Move move) const;
  // How much less the mover stands to lose on its destination than where it is.
  [[nodiscard]] float safety(Move move) const;
  // Whether it goes into an empty headquarters, never to leave.
  [[nodiscard]] bool strands(Move move) const;
  // Whether it attacks a piece within two moves of our flag.
  [[nodiscard]] bool defends(Move move) const;
  // The enemy headquarters that is likelier to hold the flag; `preferred` on even odds.
  [[nodiscard]] Square likely_flag(Square preferred) const;

 private:
  // The most that an enemy gains on average by attacking this piece of ours on `square`.
  [[nodiscard]] float danger(Rank rank, Square square, Bitboard occupied) const;

  sim::Random random_;
  std::optional<Knowledge> knowledge_;
  Repetitions repetitions_;
  ArmyOdds odds_{};
  Distances to_home_{};
};

}  // namespace luzhanqi
