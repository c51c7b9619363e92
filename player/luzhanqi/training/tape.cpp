#include "player/luzhanqi/training/tape.h"

#include <cstring>

namespace luzhanqi {
namespace {

// How many Reals the inputs of one row fill.
int width_of(const Part& matrix) { return (matrix.size + kWidth - 1) / kWidth; }

}  // namespace

Tape::Tape(const Model& model) : model_(model) {
  for (const Part& part : kLayout.parts.all()) {
    if (part.is_matrix()) matrix_slopes_[part.index].resize(kWidth * width_of(part));
  }
}

void Tape::record(std::span<const Row> out, Strided<const Row> base, auto rest) const {
  calls_.push_back({{out.data()}, static_cast<int>(out.size()), base, rest});
}

void Tape::project(std::span<Row> out, Strided<const Row> base, const Code* codes,
                   const Matrix& matrix) const {
  kernels_.project(out, base, codes, matrix);
  record(out, base, Project{codes, model_.weights.part_of(matrix)});
}

void Tape::transform(std::span<Row> out, Strided<const Row> base, std::array<const Row*, 2> in,
                     const Matrix& matrix) const {
  kernels_.transform(out, base, in, matrix);
  record(out, base, Transform{in, model_.weights.part_of(matrix)});
}

void Tape::look_up(Strided<Row> out, Strided<const Row> base, const Row* table,
                   std::span<const std::uint16_t> indices) const {
  kernels_.look_up(out, base, table, indices);
  calls_.push_back({{out.first, out.step},
                    static_cast<int>(indices.size()),
                    base,
                    LookUp{table, indices_.size()}});
  indices_.insert(indices_.end(), indices.begin(), indices.end());
}

void Tape::mix(std::span<Row> out, Strided<const Row> base, const Row* in, const Row* relations,
               Edges edges) const {
  kernels_.mix(out, base, in, relations, edges);
  record(out, base, Mix{in, relations, edges});
}

void Tape::rectify(std::span<Row> rows, Strided<const Row> base) const {
  kernels_.rectify(rows, base);
  record(rows, base, Rectify{});
}

void Tape::pool(Row& out, std::span<const Row> in) const {
  kernels_.pool(out, in);
  record({&out, 1}, {&kZeros}, Pool{in});
}

void Tape::dots(float* out, std::span<const Row> left, std::span<const Row> right) const {
  kernels_.dots(out, left, right);
  record(left, {&kZeros}, Dots{out, left, right});
}

void Tape::begin_backward(const Workspace& workspace) {
  workspace_ = &workspace;
  row_slopes_.resize(workspace.rows.kCapacity);
  std::memset(row_slopes_.data(), 0, workspace.rows.used().size() * sizeof(Reals));
  score_slopes_.assign(workspace.scores.used().size(), 0);
}

std::span<float> Tape::slopes(std::span<const float> scores) {
  return {score_slopes_.data() + (scores.data() - workspace_->scores.used().data()), scores.size()};
}

void Tape::backward() {
  for (; !calls_.empty(); calls_.pop_back()) {
    const Call& call = calls_.back();
    if (call.count == 0) continue;
    if (Reals* base = slopes_of(call.base.first); base && call.base.first != call.out.first) {
      calculus_.add({base, call.base.step}, {slopes_of(call.out.first), call.out.step}, call.count,
                    1);
    }
    std::visit([&](const auto& rest) { this->undo(call, rest); }, call.rest);
  }
  indices_.clear();
}

Parameters& Tape::gradient() {
  for (const Part& part : kLayout.parts.all()) {
    if (!part.is_matrix()) continue;
    std::vector<Reals>& columns = matrix_slopes_[part.index];
    const int width = width_of(part);
    for (int input = 0; input < part.size; ++input) {
      Reals& row = (*gradient_)[part.first + input];
      for (int k = 0; k < kWidth; ++k)
        row[k] += columns[k * width + input / kWidth][input % kWidth];
    }
    std::ranges::fill(columns, Reals{});
  }
  return *gradient_;
}

Reals* Tape::slopes_of(const Row* row) {
  if (row == &kZeros) return nullptr;
  const std::size_t number = model_.weights.number_of(row);
  if (number < gradient_->size()) return &(*gradient_)[number];
  return &row_slopes_[row - workspace_->rows.used().data()];
}

// The rows of a table, or else those of the workspace, which last until the next such call.
const Reals* Tape::values_of(std::span<const Row> rows) {
  const std::size_t number = model_.weights.number_of(rows.data());
  if (number < gradient_->size()) return &model_.weights.parameters()[number];
  calculus_.widen({spare_.data()}, rows, INT16_MAX);
  return spare_.data();
}

void Tape::unproject(const Call& call, const Part& part, Reals* in) {
  calculus_.unproject({{slopes_of(call.out.first), call.count + 0U},
                       in,
                       matrix_slopes_[part.index].data(),
                       inputs_.data(),
                       &model_.transposed[part.first],
                       width_of(part)});
}

void Tape::undo(const Call& call, const Project& project) {
  const Part& part = project.part;
  calculus_.decode({inputs_.data(), width_of(part)}, {project.codes, call.count * part.size + 0U},
                   part.size);
  unproject(call, part, nullptr);
}

void Tape::undo(const Call& call, const Transform& transform) {
  const Part& part = transform.part;
  const int halves = width_of(part);
  const std::size_t count = call.count;
  const int limit = kZeroCode * Row::kOne / part.codes_per_one;  // Where the codes end.
  for (int half = 0; half < halves; ++half) {
    calculus_.widen({&inputs_[half], halves}, {transform.in[half], count}, limit);
  }
  unproject(call, part, spare_.data());
  Row floor;
  floor.fill(static_cast<std::int16_t>(-limit));
  for (int half = 0; half < halves; ++half) {
    const Row* in = transform.in[half];
    calculus_.keep_between({&spare_[half], halves}, {in, count}, {&floor, 0}, limit);
    calculus_.add({slopes_of(in)}, {&spare_[half], halves}, call.count, 1);
  }
}

void Tape::undo(const Call& call, const LookUp& look_up) {
  Reals* table = slopes_of(look_up.table);
  const Strided<const Reals> out{slopes_of(call.out.first), call.out.step};
  for (int i = 0; i < call.count; ++i) {
    calculus_.add({table + indices_[look_up.first_index + i]}, {&out[i]}, 1, 1);
  }
}

void Tape::undo(const Call& call, const Mix& mix) {
  const std::span edges(mix.edges.all, mix.edges.ends[call.count - 1]);
  std::size_t heard = 0;
  for (const Edges::Edge edge : edges) heard = std::max<std::size_t>(heard, edge.other + 1);
  calculus_.unmix({{slopes_of(call.out.first), call.count + 0U},
                   slopes_of(mix.in),
                   slopes_of(mix.relations),
                   values_of({mix.in, heard}),
                   values_of({mix.relations, 1})},
                  mix.edges);
}

void Tape::undo(const Call& call, const Rectify& /*rectify*/) {
  calculus_.keep_between({slopes_of(call.out.first)}, {call.out.first, call.count + 0U}, call.base,
                         INT16_MAX - 1);
}

void Tape::undo(const Call& call, const Pool& pool) {
  calculus_.add({slopes_of(pool.in.data())}, {slopes_of(call.out.first), 0},
                static_cast<int>(pool.in.size()), 1.0F / kPoolDivisor);
}

void Tape::undo(const Call& call, const Dots& dots) {
  const int width = static_cast<int>(dots.right.size());
  const float* out = slopes({dots.scores, 1}).data();
  const std::span left(slopes_of(dots.left.data()), dots.left.size());
  const std::span right(slopes_of(dots.right.data()), dots.right.size());
  calculus_.multiply(left, {left.data()}, {out, width, width}, values_of(dots.right));
  calculus_.multiply(right, {right.data()}, {out, call.count, 1, width}, values_of(dots.left));
}

}  // namespace luzhanqi
