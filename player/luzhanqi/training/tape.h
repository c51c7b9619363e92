// Gradients by going back over the kernel calls of a pass, so that each network is written only
// once. The pass is the very one that plays, rounding and all; the way back is in floats, and takes
// rounding to change nothing.
#pragma once

#include <variant>
#include <vector>

#include "player/luzhanqi/network/workspace.h"
#include "player/luzhanqi/training/calculus.h"
#include "player/luzhanqi/training/parameters.h"

namespace luzhanqi {

// Kernels that record each call as they pass it on.
class Tape final : public Kernels {
 public:
  explicit Tape(const Model& model);

  // After a pass: sets the loss's slope by everything in its workspace to 0...
  void begin_backward(const Workspace& workspace);
  // ...gives the place for its slope by some scores...
  [[nodiscard]] std::span<float> slopes(std::span<const float> scores);
  // ...and carries those back to the weights, which empties the tape.
  void backward();
  // The sum over those passes. The caller sets it back to 0.
  [[nodiscard]] Parameters& gradient();

  [[nodiscard]] Instructions instructions() const override { return kernels_.instructions(); }
  void project(std::span<Row> out, Strided<const Row> base, const Code* codes,
               const Matrix& matrix) const override;
  void transform(std::span<Row> out, Strided<const Row> base, std::array<const Row*, 2> in,
                 const Matrix& matrix) const override;
  void look_up(Strided<Row> out, Strided<const Row> base, const Row* table,
               std::span<const std::uint16_t> indices) const override;
  void mix(std::span<Row> out, Strided<const Row> base, const Row* in, const Row* relations,
           Edges edges) const override;
  void rectify(std::span<Row> rows, Strided<const Row> base) const override;
  void pool(Row& out, std::span<const Row> in) const override;
  void dots(float* out, std::span<const Row> left, std::span<const Row> right) const override;

 private:
  struct Project {
    const Code* codes;
    const Part& part;
  };
  struct Transform {
    std::array<const Row*, 2> in;
    const Part& part;
  };
  struct LookUp {
    const Row* table;
    std::size_t first_index;  // In indices_.
  };
  struct Mix {
    const Row* in;
    const Row* relations;
    Edges edges;
  };
  struct Rectify {};
  struct Pool {
    std::span<const Row> in;
  };
  struct Dots {
    const float* scores;
    std::span<const Row> left;
    std::span<const Row> right;
  };
  struct Call {
    Strided<const Row> out;
    int count;
    Strided<const Row> base;
    std::variant<Project, Transform, LookUp, Mix, Rectify, Pool, Dots> rest;
  };

  void record(std::span<const Row> out, Strided<const Row> base, auto rest) const;
  // The slopes by the row, or null for constants.
  [[nodiscard]] Reals* slopes_of(const Row* row);
  [[nodiscard]] const Reals* values_of(std::span<const Row> rows);
  // From the call's inputs in `inputs_`. With `in`, the slopes by those go there.
  void unproject(const Call& call, const Part& part, Reals* in);
  void undo(const Call& call, const Project& project);
  void undo(const Call& call, const Transform& transform);
  void undo(const Call& call, const LookUp& look_up);
  void undo(const Call& call, const Mix& mix);
  void undo(const Call& call, const Rectify& rectify);
  void undo(const Call& call, const Pool& pool);
  void undo(const Call& call, const Dots& dots);

  const Kernels& kernels_ = fastest_kernels();
  const Calculus& calculus_ = calculus();
  const Model& model_;
  std::unique_ptr<Parameters> gradient_ = std::make_unique<Parameters>();
  // Of each matrix, transposed, until gradient() is asked for.
  std::array<std::vector<Reals>, kLayout.parts.all().size()> matrix_slopes_;
  mutable std::vector<Call> calls_;
  mutable std::vector<std::uint16_t> indices_;
  const Workspace* workspace_ = nullptr;
  std::vector<Reals> row_slopes_;
  std::vector<float> score_slopes_;
  std::vector<Reals> spare_ = std::vector<Reals>(Moves::kMost);
  std::vector<Reals> inputs_ = std::vector<Reals>(Moves::kMost);
};

}  // namespace luzhanqi
