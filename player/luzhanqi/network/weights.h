// The learned numbers of both networks, the one that plays and the one that sets up.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>

#include "player/luzhanqi/network/features.h"

namespace luzhanqi {

// Weights fit one version of the features and the layers alone.
inline constexpr std::uint32_t kNetworkVersion = 3;
inline constexpr int kBlocks = 3;
// The belief is needed only once a move, so it can afford more of its own.
inline constexpr int kBeliefBlocks = 2;

// The ways a game can end for a seat.
enum Ending : std::uint8_t { kWin, kDraw, kLoss, kEndings };

template <std::size_t kCount>
using Rows = std::array<Row, kCount>;
using SquareMatrix = Rows<kWidth>;
template <class T>
using BySide = std::array<T, 2>;

// Turns the sum of each side's pieces into one row.
struct Summary {
  Row bias;
  BySide<SquareMatrix> of_side;
};

struct Block {
  Rows<kPieceRelations> relations;
  Summary summary;
  BySide<SquareMatrix> self;
  BySide<SquareMatrix> neighbours;
};

struct Weights {
  Rows<kOverviewFeatures> overview;
  BySide<Rows<kPieceFeatures>> piece;
  Rows<2 * kSquares> place;
  Rows<kSquares> start;
  std::array<Block, kBlocks> blocks;

  Summary value_summary;
  Rows<kOverviewFeatures> value_overview;
  Row value_bias;
  SquareMatrix value_hidden;
  Rows<kEndings> value;

  Summary move_summary;
  BySide<SquareMatrix> move_context;
  Rows<kMoveRelations> move_relations;
  Rows<kMoveFeatures> move;
  Rows<kSquares> destination;
  Rows<1> policy;

  Rows<kArmySize * kRankCount> belief_army;
  Rows<EnemyHistory::kFeatures> belief_past;
  Rows<kSquares> belief_start;
  std::array<Block, kBeliefBlocks> belief_blocks;
  Row belief_bias;
  SquareMatrix belief_hidden;
  Rows<kRankCount> belief;

  Rows<kArmySize> setup_step;
  std::array<Rows<kArmySize>, kRankCount> setup_placed;
  std::array<Rows<kArmySize>, kRankCount> setup_choice;
};

inline constexpr std::size_t kWeightRows = sizeof(Weights) / sizeof(Row);
inline constexpr std::size_t kWeightsFileSize = 24 + sizeof(Weights);

[[nodiscard]] inline std::span<Row> rows_of(Weights& weights) {
  return {reinterpret_cast<Row*>(&weights), kWeightRows};
}
[[nodiscard]] inline std::span<const Row> rows_of(const Weights& weights) {
  return {reinterpret_cast<const Row*>(&weights), kWeightRows};
}

using SharedWeights = std::shared_ptr<const Weights>;

// The ones compiled into the program.
[[nodiscard]] const SharedWeights& shipped_weights();

// The bytes of a weights file, and back. The readers throw std::invalid_argument, with the cause
// and `name`, for what is damaged or belongs to another network.
[[nodiscard]] std::string encode_weights(const Weights& weights);
[[nodiscard]] SharedWeights decode_weights(std::string_view bytes, const std::string& name);
[[nodiscard]] SharedWeights load_weights(const std::string& path);

}  // namespace luzhanqi
