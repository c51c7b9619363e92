// The operations on rows of floats that gradients and their steps are made of.
#pragma once

#include "player/luzhanqi/network/weights.h"

namespace luzhanqi {

// A matrix of `depth` columns, laid out in any way.
struct Factors {
  const float* first;
  int depth;
  int row_step;
  int column_step = 1;
};

// The slopes by all that Kernels::mix takes and gives, and the values that it took.
struct MixSlopes {
  std::span<const Reals> out;
  Reals* in;
  Reals* relations;
  const Reals* in_values;
  const Reals* relation_values;
};

class Calculus {
 public:
  virtual ~Calculus() = default;

  // out[i] = base[i] + the sum over k of factors[i][k] * matrix[k]. `base` may be `out`.
  virtual void multiply(std::span<Reals> out, Strided<const Reals> base, Factors factors,
                        const Reals* matrix) const = 0;
  // out[i] += scale * in[i], for i below `count`.
  virtual void add(Strided<Reals> out, Strided<const Reals> in, int count, float scale) const = 0;
  // The values of rows, and of `count` codes.
  virtual void widen(Strided<Reals> out, std::span<const Row> in) const = 0;
  virtual void decode(float* out, const Code* codes, int count) const = 0;
  // Zeroes each slope whose value is not above its floor, or is above the ceiling.
  virtual void keep_between(std::span<Reals> slopes, const Row* values, Strided<const Row> floors,
                            int ceiling) const = 0;
  // Adds to the slopes by its inputs.
  virtual void unmix(const MixSlopes& slopes, Edges edges) const = 0;
};

inline constexpr Reals kNoReals{};

// In the fastest instructions that this processor has.
[[nodiscard]] const Calculus& calculus();

}  // namespace luzhanqi
