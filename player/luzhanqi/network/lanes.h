// The kernels, written once for any instruction set. They are always inlined, and so compiled for
// the set of their caller.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include "player/luzhanqi/network/kernels.h"

namespace luzhanqi {

template <class Set>
struct Lanes {
  using Shorts = Set::Shorts;
  using Ints = Set::Ints;
  using Floats = Set::Floats;
  static constexpr int kVectors = sizeof(Row) / sizeof(Shorts);
  // A tile of sums is this many rows by this many vectors, and stays in registers.
  static constexpr int kTileRows = Set::kRegisters == 32 ? 6 : 4;
  static constexpr int kTileVectors = Set::kRegisters == 32 ? 4 : 2;

  [[gnu::always_inline]] static Shorts* vectors(Row& row) {
    return reinterpret_cast<Shorts*>(row.data());
  }
  [[gnu::always_inline]] static const Shorts* vectors(const Row& row) {
    return reinterpret_cast<const Shorts*>(row.data());
  }
  [[gnu::always_inline]] static void fill(Shorts& out, int number) {
    Ints pairs;
    Set::fill(pairs, static_cast<std::int32_t>(static_cast<std::uint16_t>(number) * 0x10001U));
    out = Shorts(pairs);
  }

  // Takes kRows rows at a time, then what is left with smaller tiles.
  template <int kRows = kTileRows>
  [[gnu::always_inline]] static void project(std::span<Row> out, Strided<const Row> base,
                                             Strided<const Code> codes, Matrix matrix) {
    for (; out.size() >= kRows; out = out.subspan(kRows)) {
      for (int start = 0; start < 2 * kVectors; start += kTileVectors) {
        project_tile<kRows>(out.data(), base, codes, matrix, start);
      }
      base.first += kRows * base.step;
      codes.first += kRows * codes.step;
    }
    if constexpr (kRows > 1) project<kRows - 1>(out, base, codes, matrix);
  }

  // Takes kGroups times four inputs into a tile, and moves on past them.
  template <int kRows, int kGroups>
  [[gnu::always_inline]] static void add_groups(Ints* sums, Strided<const Code>& codes,
                                                const Ints*& weights) {
#pragma GCC unroll 6
    for (int row = 0; row < kRows; ++row) {
      Ints in[kGroups];
#pragma GCC unroll 2
      for (int group = 0; group < kGroups; ++group) {
        std::int32_t four_codes = 0;
        std::memcpy(&four_codes, &codes[row] + 4 * group, sizeof four_codes);
        Set::fill(in[group], four_codes);
      }
#pragma GCC unroll 4
      for (int v = 0; v < kTileVectors; ++v) {
        Ints column[kGroups];
#pragma GCC unroll 2
        for (int group = 0; group < kGroups; ++group)
          column[group] = weights[group * 2 * kVectors + v];
        Set::add_byte_products(sums[row * kTileVectors + v], in, column, kGroups);
      }
    }
    codes.first += 4 * kGroups;
    weights += kGroups * 2 * kVectors;
  }

  template <int kRows>
  [[gnu::always_inline]] static void project_tile(Row* out, Strided<const Row> base,
                                                  Strided<const Code> codes, Matrix matrix,
                                                  int start) {
    const auto* offsets = reinterpret_cast<const Ints*>(matrix.columns->offsets.data()) + start;
    const auto* factors = reinterpret_cast<const Floats*>(matrix.columns->factors.data()) + start;
    const auto* weights = reinterpret_cast<const Ints*>(matrix.weights) + start;
    Ints sums[kRows * kTileVectors];
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kTileVectors; ++i) sums[i] = offsets[i % kTileVectors];
    const Code* const end = codes.first + matrix.depth;
    if (matrix.depth / 4 % Set::kGroups != 0) add_groups<kRows, 1>(sums, codes, weights);
    do {
      add_groups<kRows, Set::kGroups>(sums, codes, weights);
    } while (codes.first != end);
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kTileVectors; ++i) {
      const Floats scaled = __builtin_convertvector(sums[i], Floats) * factors[i % kTileVectors];
      sums[i] = __builtin_convertvector(scaled, Ints);
    }
#pragma GCC unroll 12
    for (int i = 0; i < kRows * kTileVectors; i += 2) {
      const int v = (start + i % kTileVectors) / 2;
      Shorts numbers;
      Set::narrow(numbers, sums[i], sums[i + 1]);
      Set::add_saturating(numbers, vectors(base[i / kTileVectors])[v]);
      vectors(out[i / kTileVectors])[v] = numbers;
    }
  }

  [[gnu::always_inline]] static void encode(Strided<Code> out, std::span<const Row> in,
                                            int codes_per_one) {
    Shorts scale;
    fill(scale, codes_per_one << (15 - Row::kOneShift));
    Shorts signs;
    fill(signs, kZeroCode * 0x101);
    for (const Row& row : in) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; v += 2) {
        Shorts low{};
        Shorts high{};
        Set::add_scaled(low, vectors(row)[v], scale);
        Set::add_scaled(high, vectors(row)[v + 1], scale);
        Ints codes;
        Set::narrow(codes, low, high);
        reinterpret_cast<Ints*>(out.first)[v / 2] = codes ^ Ints(signs);
      }
      out.first += out.step;
    }
  }

  [[gnu::always_inline]] static void look_up(Strided<Row> out, Strided<const Row> base,
                                             const Row* table,
                                             std::span<const std::uint16_t> indices) {
    for (int i = 0; i < std::ssize(indices); ++i) {
      const Shorts* found = vectors(table[indices[i]]);
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) {
        Shorts sum = vectors(base[i])[v];
        Set::add_saturating(sum, found[v]);
        vectors(out[i])[v] = sum;
      }
    }
  }

  [[gnu::always_inline]] static void mix(std::span<Row> out, Strided<const Row> base, const Row* in,
                                         const Row* relations, Edges edges) {
    // A product of two of a Row's numbers comes out this much too small.
    constexpr int kLost = 1 << (15 - Row::kOneShift);
    Shorts least;
    Shorts most;
    fill(least, INT16_MIN / kLost);
    fill(most, INT16_MAX / kLost);
    const Edges::Edge* edge = edges.all;
    for (int i = 0; i < std::ssize(out); ++i) {
      Shorts sums[kVectors] = {};
      for (const auto* end = edges.all + edges.ends[i]; edge != end; ++edge) {
        const Shorts* other = vectors(in[edge->other]);
        const Shorts* relation = vectors(relations[edge->relation]);
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) Set::add_scaled(sums[v], other[v], relation[v]);
      }
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) {
        Set::raise(sums[v], least);
        Set::lower(sums[v], most);
        sums[v] *= kLost;
        Set::add_saturating(sums[v], vectors(base[i])[v]);
        vectors(out[i])[v] = sums[v];
      }
    }
  }

  [[gnu::always_inline]] static void rectify(std::span<Row> rows, Strided<const Row> base) {
    const Shorts zeros{};
    for (int i = 0; i < std::ssize(rows); ++i) {
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) {
        Shorts numbers = vectors(rows[i])[v];
        Set::raise(numbers, zeros);
        Set::add_saturating(numbers, vectors(base[i])[v]);
        vectors(rows[i])[v] = numbers;
      }
    }
  }

  [[gnu::always_inline]] static void pool(Row* out, std::span<const Row> in) {
    Shorts share;
    fill(share, (1 << 15) / kPoolDivisor);
    Shorts sums[kVectors] = {};
    for (const Row& row : in) {
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) {
        Shorts term{};
        Set::add_scaled(term, vectors(row)[v], share);
        Set::add_saturating(sums[v], term);
      }
    }
#pragma GCC unroll 8
    for (int v = 0; v < kVectors; ++v) vectors(*out)[v] = sums[v];
  }

  [[gnu::always_inline]] static void dots(float* out, std::span<const Row> left,
                                          std::span<const Row> right) {
    for (const Row& a : left) {
      for (const Row& b : right) {
        Ints sums{};
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) Set::add_products(sums, vectors(a)[v], vectors(b)[v]);
        *out++ = static_cast<float>(Set::total(sums)) / (Row::kOne * Row::kOne);
      }
    }
  }
};

}  // namespace luzhanqi
