// The parts of the three networks: the one that plays, the belief, and the one that sets up.
// Any change here makes another network: raise kNetworkVersion in weights.h.
#pragma once

#include <array>
#include <span>

#include "player/luzhanqi/network/features.h"
#include "player/luzhanqi/network/history.h"

namespace luzhanqi {

// The ways a game can end for a seat.
enum Ending : std::uint8_t { kWin, kDraw, kLoss, kEndings };

// What training has the network foretell: of each piece, and of the material on the board.
inline constexpr int kFates = 6;
inline constexpr int kBalances = 2;

// Of a fallen enemy: its history, the odds of its ranks, and how it came to fall.
inline constexpr int kGraveFeatures = History::kFeatures + kRankCount + 4;

// Some successive rows of the weights: a matrix, or a table whose rows are used one at a time.
struct Part {
  int index = 0;
  int first = 0;
  int size = 0;
  // Of its first random values. For a matrix, how large it first makes inputs of 1.
  float spread = 0;
  // How finely a matrix takes its inputs, which are cut off at 128 codes from zero. 0 for a table.
  int codes_per_one = 0;

  [[nodiscard]] constexpr bool is_matrix() const { return codes_per_one != 0; }
};

// Gives each part its place.
class PartList {
 public:
  constexpr Part matrix(int depth, float gain, int codes_per_one) {
    const Part part{count_, rows_, depth, gain, codes_per_one};
    rows_ += depth;
    return parts_[count_++] = part;
  }
  constexpr Part table(int size, float spread) { return matrix(size, spread, 0); }
  constexpr Part features(int count, float gain) { return matrix(count, gain, kFullLevel); }

  [[nodiscard]] constexpr std::span<const Part> all() const {
    return std::span(parts_).first(count_);
  }
  [[nodiscard]] constexpr int rows() const { return rows_; }

 private:
  std::array<Part, 128> parts_{};
  int count_ = 0;
  int rows_ = 0;
};

template <class T>
using BySide = std::array<T, 2>;

// Turns the totals of both sides' pieces into one row.
struct Summary {
  constexpr Summary(PartList& parts, float gain, int codes_per_one)
      : bias(parts.table(1, 0)), matrix(parts.matrix(2 * kWidth, gain, codes_per_one)) {}

  Part bias;
  Part matrix;
};

struct Block {
  // Our own pieces need no matrix where nothing reads them afterwards.
  constexpr Block(PartList& parts, int codes_per_one, bool refines_ours = true)
      : relations(parts.table(kPieceRelations, 0.3F)),
        summary(parts, 0.3F, 3 * codes_per_one),
        matrices{refines_ours ? parts.matrix(2 * kWidth, 0.65F, codes_per_one) : Part{},
                 parts.matrix(2 * kWidth, 0.65F, codes_per_one)} {}

  Part relations;
  Summary summary;
  BySide<Part> matrices;  // For a piece's own row, and for what it hears.
};

// From the features to a row for each piece. Rows grow with each block, so their codes get coarser.
struct Trunk {
  constexpr explicit Trunk(PartList& parts)
      : overview(parts.features(kOverviewFeatures, 0.2F)),
        piece{parts.features(kPieceFeatures, 1.4F), parts.features(kPieceFeatures, 1.4F)},
        place(parts.table(2 * kSquares, 0.1F)),
        start(parts.table(kSquares, 0.03F)),
        blocks{Block(parts, 32), Block(parts, 32)} {}

  Part overview;
  BySide<Part> piece;
  Part place;
  Part start;
  std::array<Block, 2> blocks;
};

struct Layout {
  PartList parts;

  Trunk trunk{parts};
  std::array<Block, 2> blocks{Block(parts, 21), Block(parts, 16)};

  Summary value_summary{parts, 0.55F, 42};
  Part value_overview = parts.features(kOverviewFeatures, 0.7F);
  Part value_bias = parts.table(1, 0);
  Part value_hidden = parts.matrix(kWidth, 1.2F, 32);
  Part value = parts.table(kEndings, 0.02F);

  Summary move_summary{parts, 0.15F, 42};
  BySide<Part> move_context{parts.matrix(kWidth, 0.6F, 16), parts.matrix(kWidth, 0.6F, 16)};
  Part move_relations = parts.table(kMoveRelations, 0.3F);
  Part move = parts.features(kMoveFeatures, 1.5F);
  Part destination = parts.table(kSquares, 0.1F);
  Part move_bias = parts.table(1, 0);
  Part move_hidden = parts.matrix(kWidth, 0.8F, 32);
  Part policy = parts.table(1, 0.03F);

  // Only training reads these.
  Part swings = parts.table(kFightEnds, 0.01F);
  BySide<Part> fates{parts.table(kFates, 0.01F), parts.table(kFates, 0.01F)};
  Part sequels = parts.table(kFates + kBalances, 0.01F);

  Trunk belief_trunk{parts};
  Part belief_army = parts.features(kArmySize * kRankCount, 0.3F);
  Part belief_grave = parts.features(kGraveFeatures, 1);
  Part belief_graves = parts.matrix(kWidth, 0.5F, 64);
  Part belief_past = parts.features(History::kFeatures, 0.5F);
  Part belief_start = parts.table(kSquares, 0.1F);
  std::array<Block, 3> belief_blocks{Block(parts, 21), Block(parts, 16), Block(parts, 16, false)};
  Part belief_bias = parts.table(1, 0);
  Part belief_hidden = parts.matrix(kWidth, 0.8F, 16);
  Part belief = parts.table(kRankCount, 0.01F);

  Part setup_step = parts.table(kArmySize, 0.2F);
  // By rank and slot.
  Part setup_placed = parts.table(kRankCount * kArmySize, 0.05F);
  Part setup_choice = parts.table(kRankCount * kArmySize, 0.01F);

  [[nodiscard]] constexpr bool sets_up(const Part& part) const {
    return part.index >= setup_step.index;
  }
};

inline constexpr Layout kLayout;

}  // namespace luzhanqi
