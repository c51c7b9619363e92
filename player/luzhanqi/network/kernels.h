// The few operations that the networks are made of, on rows of 64 numbers.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace luzhanqi {

inline constexpr int kWidth = 64;

struct alignas(64) Row : std::array<float, kWidth> {};

// Successive rows, or with a step of 0 one row again and again.
template <class R>
struct Strided {
  R* first;
  int step = 1;
};

// A matrix of `depth` columns, laid out in any way.
struct Factors {
  const float* first;
  int depth;
  int row_step;
  int column_step = 1;
};

// Three row numbers, and which of them each argument of Kernels::mix uses.
using Edge = std::array<std::uint16_t, 3>;
using EdgeRoles = std::array<int, 3>;

class Kernels {
 public:
  virtual ~Kernels() = default;

  [[nodiscard]] virtual std::string_view name() const = 0;

  // out[i] = base[i] + the sum over k of factors[i][k] * matrix[k]. `base` may be `out`.
  virtual void multiply(std::span<Row> out, Strided<const Row> base, Factors factors,
                        const Row* matrix) const = 0;
  // out[i] += scale * in[i], for i below `count`.
  virtual void add(Strided<Row> out, Strided<const Row> in, int count, float scale) const = 0;
  // For each edge e: out[e[roles[0]]] += left[e[roles[1]]] * right[e[roles[2]]], number by number.
  virtual void mix(Row* out, const Row* left, const Row* right, std::span<const Edge> edges,
                   EdgeRoles roles) const = 0;
  // Zeroes each number whose counterpart in `gates` is not positive. Gated by itself, it is ReLU.
  virtual void gate(std::span<Row> rows, const Row* gates) const = 0;
  // out[i * right.size() + k] = the dot product of left[i] and right[k].
  virtual void dots(float* out, std::span<const Row> left, std::span<const Row> right) const = 0;
};

// Those that this processor can run, from the portable scalar ones to the fastest. All vector
// kernels round alike, so they play the same games.
[[nodiscard]] const std::vector<const Kernels*>& available_kernels();
[[nodiscard]] inline const Kernels& fastest_kernels() { return *available_kernels().back(); }

}  // namespace luzhanqi
