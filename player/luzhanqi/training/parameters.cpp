#include "player/luzhanqi/training/parameters.h"

#include <cmath>

namespace luzhanqi {
namespace {

std::vector<Part> list_parts(const Weights& weights) {
  std::vector<Part> parts;
  const auto first_of = [&](std::span<const Row> part) {
    return static_cast<std::size_t>(part.data() - rows_of(weights).data());
  };
  const auto rows = [&](std::span<const Row> part, float spread) {
    parts.push_back({first_of(part), part.size(), false, spread});
  };
  const auto matrix = [&](std::span<const Row> part, float gain) {
    parts.push_back({first_of(part), part.size(), true, gain / std::sqrt(part.size() * 1.0F)});
  };
  const auto matrices = [&](const auto& by_side, float gain) {
    for (const auto& part : by_side) matrix(part, gain);
  };
  const auto summary = [&](const Summary& part, float gain) {
    rows({&part.bias, 1}, 0);
    matrices(part.of_side, gain);
  };
  const auto blocks = [&](std::span<const Block> stack) {
    for (const Block& block : stack) {
      rows(block.relations, 0.3F);
      summary(block.summary, 0.2F);
      matrices(block.self, 0.5F);
      matrices(block.neighbours, 0.4F);
    }
  };

  matrix(weights.overview, 0.2F);
  matrices(weights.piece, 1.4F);
  rows(weights.place, 0.1F);
  rows(weights.start, 0.03F);
  blocks(weights.blocks);
  summary(weights.value_summary, 0.4F);
  matrix(weights.value_overview, 0.7F);
  rows({&weights.value_bias, 1}, 0);
  matrix(weights.value_hidden, 1.2F);
  rows(weights.value, 0.02F);

  summary(weights.move_summary, 0.1F);
  matrices(weights.move_context, 0.6F);
  rows(std::span(weights.move_relations).first(2), 0.7F);
  rows(std::span(weights.move_relations).subspan(2), 0.15F);
  matrix(weights.move, 1.5F);
  rows(weights.destination, 0.1F);
  rows(weights.policy, 0.03F);

  rows(weights.belief_army, 0.02F);
  matrix(weights.belief_past, 0.5F);
  rows(weights.belief_start, 0.1F);
  blocks(weights.belief_blocks);
  rows({&weights.belief_bias, 1}, 0);
  matrix(weights.belief_hidden, 0.8F);
  rows(weights.belief, 0.01F);

  rows(weights.setup_step, 0.2F);
  for (const auto& part : weights.setup_placed) rows(part, 0.1F);
  for (const auto& part : weights.setup_choice) rows(part, 0.01F);
  return parts;
}

}  // namespace

const std::vector<Part>& weight_parts() {
  static const auto kParts = list_parts(*std::make_unique<Weights>());
  return kParts;
}

SharedWeights initial_weights(std::uint64_t seed) {
  auto weights = std::make_shared<Weights>();
  sim::Random random(seed);
  for (const Part& part : weight_parts()) {
    for (Row& row : rows_of(*weights).subspan(part.first, part.size)) {
      for (float& number : row) {
        number = part.spread * static_cast<float>(std::sqrt(12) * (random.unit() - 0.5));
      }
    }
  }
  return weights;
}

void transpose(Model& model, const Part& part) {
  if (!part.is_matrix || part.size != kWidth) return;
  const Row* matrix = &rows_of(model.weights)[part.first];
  Row* transposed = &rows_of(model.transposed)[part.first];
  for (int i = 0; i < kWidth; ++i) {
    for (int k = 0; k < kWidth; ++k) transposed[i][k] = matrix[k][i];
  }
}

std::unique_ptr<Model> make_model(const Weights& weights) {
  auto model = std::make_unique<Model>();
  model->weights = weights;
  for (const Part& part : weight_parts()) transpose(*model, part);
  return model;
}

}  // namespace luzhanqi
