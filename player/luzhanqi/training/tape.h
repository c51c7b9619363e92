// Gradients by going back over the kernel calls of a pass, so that each network is written only
// once.
#pragma once

#include <variant>
#include <vector>

#include "player/luzhanqi/network/weights.h"
#include "player/luzhanqi/network/workspace.h"

namespace luzhanqi {

// Weights, and beside them their square matrices transposed, which the way back needs.
struct Model {
  Weights weights;
  Weights transposed;
};

// Kernels that record each call as they pass it on.
class Tape final : public Kernels {
 public:
  // Gradients are added to `gradient`.
  Tape(const Model& model, Weights& gradient) : model_(model), gradient_(gradient) {}

  // After a pass: sets the loss's slope by everything in its workspace to 0...
  void begin_backward(const Workspace& workspace);
  // ...gives the place for its slope by some scores...
  [[nodiscard]] std::span<float> slopes(std::span<const float> scores);
  // ...and carries those back to the weights, which empties the tape.
  void backward();

  [[nodiscard]] std::string_view name() const override { return kernels_.name(); }
  void multiply(std::span<Row> out, Strided<const Row> base, Factors factors,
                const Row* matrix) const override;
  void add(Strided<Row> out, Strided<const Row> in, int count, float scale) const override;
  void mix(Row* out, const Row* left, const Row* right, std::span<const Edge> edges,
           EdgeRoles roles) const override;
  void gate(std::span<Row> rows, const Row* gates) const override;
  void dots(float* out, std::span<const Row> left, std::span<const Row> right) const override;

 private:
  struct Multiply {
    std::span<Row> out;
    Strided<const Row> base;
    Factors factors;
    const Row* matrix;
  };
  struct Add {
    Strided<Row> out;
    Strided<const Row> in;
    int count;
    float scale;
  };
  struct Mix {
    const Row* out;
    const Row* left;
    const Row* right;
    std::span<const Edge> edges;
    EdgeRoles roles;
  };
  struct Gate {
    std::span<Row> rows;
    const Row* gates;
  };
  struct Dots {
    const float* out;
    std::span<const Row> left;
    std::span<const Row> right;
  };

  // The slopes by the row that starts there, or null for features and constants.
  [[nodiscard]] Row* slopes_of(const void* row);
  void undo(const Multiply& call);
  void undo(const Add& call);
  void undo(const Mix& call);
  void undo(const Gate& call);
  void undo(const Dots& call);

  const Kernels& kernels_ = fastest_kernels();
  const Model& model_;
  Weights& gradient_;
  mutable std::vector<std::variant<Multiply, Add, Mix, Gate, Dots>> calls_;
  std::span<const Row> values_;
  Workspace slope_space_;
  std::span<Row> slopes_;
};

}  // namespace luzhanqi
