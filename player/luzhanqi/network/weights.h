// The learned numbers of the networks, and their file.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>

#include "player/luzhanqi/network/layout.h"

namespace luzhanqi {

// Weights fit one version of the features and the layout alone.
inline constexpr std::uint32_t kNetworkVersion = 5;

struct alignas(64) Reals : std::array<float, kWidth> {};

// One number for each weight, at the precision of training.
struct Parameters : std::array<Reals, kLayout.parts.rows()> {
  [[nodiscard]] std::span<Reals> of(const Part& part) {
    return {data() + part.first, part.size + 0U};
  }
  [[nodiscard]] std::span<const Reals> of(const Part& part) const {
    return {data() + part.first, part.size + 0U};
  }
};

inline constexpr std::size_t kWeightsFileSize = 24 + sizeof(Parameters);

// Parameters, and the same rounded for the kernels.
class Weights {
 public:
  explicit Weights(const Parameters& parameters);

  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] std::span<const Row> table(const Part& part) const {
    return std::span(tables_).subspan(part.first, part.size);
  }
  [[nodiscard]] Matrix matrix(const Part& part) const {
    return {&matrices_[part.first * kWidth], &columns_[part.index], part.size, part.codes_per_one};
  }

  // Lets `edit` change the part's rows. Different parts may be changed in parallel.
  template <class Edit>
  void change(const Part& part, Edit edit) {
    edit(parameters_.of(part));
    round(part);
  }

  // For a row of some table, its number among the parameters' rows. For any other, one too large.
  [[nodiscard]] std::size_t number_of(const Row* row) const;
  [[nodiscard]] const Part& part_of(const Matrix& matrix) const {
    return kLayout.parts.all()[matrix.columns - columns_.data()];
  }

 private:
  void round(const Part& part);
  void round_matrix(const Part& part);

  Parameters parameters_;
  // Each part has its rows in one of these two.
  std::array<Row, kLayout.parts.rows()> tables_;
  alignas(64) std::array<std::int8_t, kLayout.parts.rows() * kWidth> matrices_;
  std::array<Matrix::Columns, kLayout.parts.all().size()> columns_;
};

using SharedWeights = std::shared_ptr<const Weights>;

// The ones compiled into the program.
[[nodiscard]] const SharedWeights& shipped_weights();

// The bytes of a weights file, and back. The readers throw std::invalid_argument, with the cause
// and `name`, for what is damaged or belongs to another network.
[[nodiscard]] std::string encode_weights(const Parameters& parameters);
[[nodiscard]] SharedWeights decode_weights(std::string_view bytes, const std::string& name);
[[nodiscard]] SharedWeights load_weights(const std::string& path);

}  // namespace luzhanqi
