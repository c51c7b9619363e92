#include "player/luzhanqi/training/tape.h"

namespace luzhanqi {

void Tape::multiply(std::span<Row> out, Strided<const Row> base, Factors factors,
                    const Row* matrix) const {
  kernels_.multiply(out, base, factors, matrix);
  calls_.emplace_back(Multiply{out, base, factors, matrix});
}

void Tape::add(Strided<Row> out, Strided<const Row> in, int count, float scale) const {
  kernels_.add(out, in, count, scale);
  calls_.emplace_back(Add{out, in, count, scale});
}

void Tape::mix(Row* out, const Row* left, const Row* right, std::span<const Edge> edges,
               EdgeRoles roles) const {
  kernels_.mix(out, left, right, edges, roles);
  calls_.emplace_back(Mix{out, left, right, edges, roles});
}

void Tape::gate(std::span<Row> rows, const Row* gates) const {
  kernels_.gate(rows, gates);
  calls_.emplace_back(Gate{rows, gates});
}

void Tape::dots(float* out, std::span<const Row> left, std::span<const Row> right) const {
  kernels_.dots(out, left, right);
  calls_.emplace_back(Dots{out, left, right});
}

void Tape::begin_backward(const Workspace& workspace) {
  values_ = workspace.used();
  slope_space_.clear();
  slopes_ = slope_space_.take_zeros(values_.size());
}

std::span<float> Tape::slopes(std::span<const float> scores) {
  return {slopes_of(scores.data())->data(), scores.size()};
}

void Tape::backward() {
  for (; !calls_.empty(); calls_.pop_back()) {
    std::visit([this](const auto& call) { this->undo(call); }, calls_.back());
  }
}

Row* Tape::slopes_of(const void* row) {
  const auto index_from = [row](const void* first) {
    return (reinterpret_cast<std::uintptr_t>(row) - reinterpret_cast<std::uintptr_t>(first)) /
           sizeof(Row);
  };
  if (const auto index = index_from(values_.data()); index < values_.size()) return &slopes_[index];
  if (const auto index = index_from(&model_.weights); index < kWeightRows) {
    return &rows_of(gradient_)[index];
  }
  return nullptr;
}

void Tape::undo(const Multiply& call) {
  const Row* out = slopes_of(call.out.data());
  const int count = static_cast<int>(call.out.size());
  const Factors& factors = call.factors;
  if (Row* base = slopes_of(call.base.first); base != nullptr && base != out) {
    kernels_.add({base, call.base.step}, {out}, count, 1);
  }
  Row* matrix = slopes_of(call.matrix);
  kernels_.multiply({matrix, matrix + factors.depth}, {matrix},
                    {factors.first, count, factors.column_step, factors.row_step}, out);
  if (Row* in = slopes_of(factors.first)) {
    const Row& transposed = rows_of(model_.transposed)[matrix - rows_of(gradient_).data()];
    kernels_.multiply({in, in + count}, {in}, {out->data(), kWidth, kWidth}, &transposed);
  }
}

void Tape::undo(const Add& call) {
  kernels_.add({slopes_of(call.in.first), call.in.step}, {slopes_of(call.out.first), call.out.step},
               call.count, call.scale);
}

void Tape::undo(const Mix& call) {
  const Row* out = slopes_of(call.out);
  const auto [of_out, of_left, of_right] = call.roles;
  kernels_.mix(slopes_of(call.left), out, call.right, call.edges, {of_left, of_out, of_right});
  if (Row* right = slopes_of(call.right)) {
    kernels_.mix(right, out, call.left, call.edges, {of_right, of_out, of_left});
  }
}

void Tape::undo(const Gate& call) {
  kernels_.gate({slopes_of(call.rows.data()), call.rows.size()}, call.gates);
}

void Tape::undo(const Dots& call) {
  const float* out = slopes_of(call.out)->data();
  const int height = static_cast<int>(call.left.size());
  const int width = static_cast<int>(call.right.size());
  Row* left = slopes_of(call.left.data());
  Row* right = slopes_of(call.right.data());
  kernels_.multiply({left, left + height}, {left}, {out, width, width}, call.right.data());
  kernels_.multiply({right, right + width}, {right}, {out, height, 1, width}, call.left.data());
}

}  // namespace luzhanqi
