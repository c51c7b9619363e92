// The kernels, written once for any vector width. They are always inlined, and so compiled for the
// instruction set of their caller.
#pragma once

#include <algorithm>
#include <bit>

#include "player/luzhanqi/network/kernels.h"

namespace luzhanqi {

// `Vector` is float or a vector of floats. `kSums` of them fit in registers, with some to spare.
template <class Vector, int kSums>
struct Lanes {
  static constexpr int kLanes = sizeof(Vector) / sizeof(float);  // NOLINT(*-sizeof-expression)
  static constexpr int kVectors = kWidth / kLanes;

  [[gnu::always_inline]] static Vector* vectors(Row& row) {
    return reinterpret_cast<Vector*>(row.data());
  }
  [[gnu::always_inline]] static const Vector* vectors(const Row& row) {
    return reinterpret_cast<const Vector*>(row.data());
  }

  // Takes kRows rows at a time, then what is left with smaller tiles.
  template <int kRows = 6>
  [[gnu::always_inline]] static void multiply(std::span<Row> out, Strided<const Row> base,
                                              Factors factors, const Row* matrix) {
    constexpr int kTile = std::min<int>(kVectors, std::bit_floor(unsigned{kSums / kRows}));
    for (; out.size() >= kRows; out = out.subspan(kRows)) {
      for (int start = 0; start < kVectors; start += kTile) {
        multiply_tile<kRows, kTile>(out.data(), base, factors, matrix, start);
      }
      base.first += kRows * base.step;
      factors.first += kRows * factors.row_step;
    }
    if constexpr (kRows > 1) multiply<kRows - 1>(out, base, factors, matrix);
  }

  template <int kRows, int kTile>
  [[gnu::always_inline]] static void multiply_tile(Row* out, Strided<const Row> base,
                                                   Factors factors, const Row* matrix, int start) {
    Vector sums[kRows * kTile];
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kTile; ++i) {
      sums[i] = vectors(base.first[i / kTile * base.step])[start + i % kTile];
    }
    for (int k = 0; k < factors.depth; ++k) {
      const float* column = factors.first + k * factors.column_step;
#pragma GCC unroll 24
      for (int i = 0; i < kRows * kTile; ++i) {
        sums[i] += column[i / kTile * factors.row_step] * vectors(matrix[k])[start + i % kTile];
      }
    }
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kTile; ++i) vectors(out[i / kTile])[start + i % kTile] = sums[i];
  }

  [[gnu::always_inline]] static void add(Strided<Row> out, Strided<const Row> in, int count,
                                         float scale) {
    for (int i = 0; i < count; ++i) {
      Vector* sum = vectors(out.first[i * out.step]);
      const Vector* term = vectors(in.first[i * in.step]);
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) sum[v] += scale * term[v];
    }
  }

  [[gnu::always_inline]] static void mix(Row* out, const Row* left, const Row* right,
                                         std::span<const Edge> edges, EdgeRoles roles) {
    for (const Edge& edge : edges) {
      Vector* sum = vectors(out[edge[roles[0]]]);
      const Vector* a = vectors(left[edge[roles[1]]]);
      const Vector* b = vectors(right[edge[roles[2]]]);
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) sum[v] += a[v] * b[v];
    }
  }

  [[gnu::always_inline]] static void gate(std::span<Row> rows, const Row* gates) {
    for (Row& row : rows) {
      const Vector* open = vectors(*gates++);
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) vectors(row)[v] = open[v] > 0 ? vectors(row)[v] : Vector{};
    }
  }

  // Always sixteen partial sums, added in one order, so that the width does not change the result.
  [[gnu::always_inline]] static void dots(float* out, std::span<const Row> left,
                                          std::span<const Row> right) {
    constexpr int kParts = 16 / kLanes;
    for (const Row& a : left) {
      for (const Row& b : right) {
        Vector parts[kParts] = {};
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) parts[v % kParts] += vectors(a)[v] * vectors(b)[v];
        const auto sums = std::bit_cast<std::array<float, 16>>(parts);
        std::array<float, 4> fours{};
        for (int i = 0; i < 4; ++i)
          fours[i] = (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]);
        *out++ = (fours[0] + fours[2]) + (fours[1] + fours[3]);
      }
    }
  }
};

}  // namespace luzhanqi
