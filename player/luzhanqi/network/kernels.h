// The few operations that the networks are made of, on rows of 64 whole numbers. They are exact, so
// every processor plays the same games.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace luzhanqi {

inline constexpr int kWidth = 64;

// Fixed-point numbers, which stop at -16 and 16.
struct alignas(64) Row : std::array<std::int16_t, kWidth> {
  static constexpr int kOneShift = 11;
  static constexpr int kOne = 1 << kOneShift;
};

inline constexpr Row kZeros{};

// What a matrix takes in: a number in a byte.
using Code = std::uint8_t;
inline constexpr int kZeroCode = 128;

// Successive items, or with a step of 0 one item again and again.
template <class T>
struct Strided {
  T* first;
  int step = 1;

  [[nodiscard]] T& operator[](std::ptrdiff_t index) const { return first[index * step]; }
};

// The weights of four successive inputs lie together, for one column after another.
struct Matrix {
  // Without VNNI, products are first added in 16 bits: of each eight inputs, counted from the end,
  // those of 0, 1, 4 and 5, and those of 2, 3, 6 and 7. So the weights of one sign in such a batch
  // add up to at most this.
  static constexpr int kMostInBatch = 128;

  struct alignas(64) Columns {
    std::array<std::int32_t, kWidth> offsets;  // These make up for kZeroCode.
    std::array<float, kWidth> factors;         // From a sum to a Row's number.
  };

  const std::int8_t* weights;
  const Columns* columns;
  int depth;  // A multiple of 4, from 8.
  int codes_per_one;
};

// For each of some rows, the other rows that it hears from.
struct Edges {
  struct Edge {
    std::uint8_t other;
    std::uint8_t relation;
  };

  const Edge* all;
  const std::uint16_t* ends;  // Where each row's edges end.
};

// What Kernels::pool divides a sum by.
inline constexpr int kPoolDivisor = 16;

enum class Instructions : std::uint8_t { Portable, Avx2, Avx512 };

// Wherever there is a `base`, it may be `out`.
class Kernels {
 public:
  virtual ~Kernels() = default;

  [[nodiscard]] virtual Instructions instructions() const = 0;
  [[nodiscard]] std::string_view name() const;

  // out[i] = base[i] + its codes times the matrix. The codes of one row follow those of another.
  virtual void project(std::span<Row> out, Strided<const Row> base, const Code* codes,
                       const Matrix& matrix) const = 0;
  // The same for rows in[0][i], rounded to codes. A matrix twice as deep takes in[1][i] as well.
  virtual void transform(std::span<Row> out, Strided<const Row> base, std::array<const Row*, 2> in,
                         const Matrix& matrix) const = 0;
  // out[i] = base[i] + table[indices[i]].
  virtual void look_up(Strided<Row> out, Strided<const Row> base, const Row* table,
                       std::span<const std::uint16_t> indices) const = 0;
  // out[i] = base[i] + the sum over its edges of in[other] * relations[relation], number by number.
  virtual void mix(std::span<Row> out, Strided<const Row> base, const Row* in, const Row* relations,
                   Edges edges) const = 0;
  // rows[i] = base[i] + the positive numbers of rows[i]. This `base` is not `rows`.
  virtual void rectify(std::span<Row> rows, Strided<const Row> base) const = 0;
  virtual void pool(Row& out, std::span<const Row> in) const = 0;
  // out[i * right.size() + k] = the dot product of left[i] and right[k].
  virtual void dots(float* out, std::span<const Row> left, std::span<const Row> right) const = 0;
};

// Those that this processor can run, from the portable ones to the fastest.
[[nodiscard]] const std::vector<const Kernels*>& available_kernels();
[[nodiscard]] inline const Kernels& fastest_kernels() { return *available_kernels().back(); }

}  // namespace luzhanqi
