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

// The slopes by all that a matrix takes and gives, and the values that it took. But for `out`, each
// is in rows that are `width` Reals long, with a number for each input.
struct ProductSlopes {
  std::span<const Reals> out;
  Reals* in;      // Or null, for features.
  Reals* matrix;  // By column.
  const Reals* in_values;
  const Reals* matrix_values;
  int width;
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
  // The values of rows, cut off at `limit` from 0; and of codes, `depth` to a row.
  virtual void widen(Strided<Reals> out, std::span<const Row> in, int limit) const = 0;
  virtual void decode(Strided<Reals> out, std::span<const Code> codes, int depth) const = 0;
  // Zeroes each slope whose value is not above its floor, or is above the ceiling.
  virtual void keep_between(Strided<Reals> slopes, std::span<const Row> values,
                            Strided<const Row> floors, int ceiling) const = 0;
  // Adds to the slopes by the matrix, and sets those by its inputs. It is quick where most slopes
  // by the outputs are 0, as they are once those have been rectified.
  virtual void unproject(const ProductSlopes& slopes) const = 0;
  // Adds to the slopes by its inputs.
  virtual void unmix(const MixSlopes& slopes, Edges edges) const = 0;
};

inline constexpr Reals kNoReals{};

// In the fastest instructions that this processor has.
[[nodiscard]] const Calculus& calculus();

}  // namespace luzhanqi
