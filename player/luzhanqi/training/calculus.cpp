#include "player/luzhanqi/training/calculus.h"

#include <algorithm>
#include <bit>

#include "player/luzhanqi/network/instruction_sets.h"

namespace luzhanqi {
namespace {

// They are always inlined, and so compiled for the instruction set of their caller.
template <class Set>
struct RealLanes {
  using Floats = Set::Floats;
  static constexpr int kVectors = sizeof(Reals) / sizeof(Floats);
  static constexpr unsigned kSums = Set::kRegisters * 3 / 4;

  [[gnu::always_inline]] static Floats* vectors(Reals& row) {
    return reinterpret_cast<Floats*>(row.data());
  }
  [[gnu::always_inline]] static const Floats* vectors(const Reals& row) {
    return reinterpret_cast<const Floats*>(row.data());
  }

  // Takes kRows rows at a time, then what is left with smaller tiles.
  template <int kRows = 6>
  [[gnu::always_inline]] static void multiply(std::span<Reals> out, Strided<const Reals> base,
                                              Factors factors, const Reals* matrix) {
    constexpr int kTile = std::min<int>(kVectors, std::bit_floor(kSums / kRows));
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
  [[gnu::always_inline]] static void multiply_tile(Reals* out, Strided<const Reals> base,
                                                   Factors factors, const Reals* matrix,
                                                   int start) {
    Floats sums[kRows * kTile];
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kTile; ++i) sums[i] = vectors(base[i / kTile])[start + i % kTile];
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

  template <bool kToInputs>
  [[gnu::always_inline]] static void unproject(ProductSlopes slopes) {
    // A strip of an input's values, and of its slopes, stays in registers.
    constexpr int kStrip = Set::kRegisters / 4;
    const int length = slopes.width * kVectors;
    int start = 0;
    for (; start + kStrip <= length; start += kStrip) {
      unproject_strip<kToInputs, kStrip>(slopes, start);
    }
    if (start < length) unproject_strip<kToInputs, kStrip / 2>(slopes, start);
  }

  template <bool kToInputs, int kStrip>
  [[gnu::always_inline]] static void unproject_strip(ProductSlopes slopes, int start) {
    for (std::ptrdiff_t i = 0; i < std::ssize(slopes.out); ++i) {
      Floats values[kStrip];
      Floats sums[kStrip] = {};
#pragma GCC unroll 8
      for (int v = 0; v < kStrip; ++v) {
        values[v] = vectors(slopes.in_values[i * slopes.width])[start + v];
      }
      for (std::uint64_t left = nonzeros(slopes.out[i]); left != 0; left &= left - 1) {
        const std::ptrdiff_t column = std::countr_zero(left);
        const float slope = slopes.out[i][column];
        Floats* totals = vectors(slopes.matrix[column * slopes.width]) + start;
#pragma GCC unroll 8
        for (int v = 0; v < kStrip; ++v) {
          totals[v] += slope * values[v];
          if constexpr (kToInputs) {
            sums[v] += slope * vectors(slopes.matrix_values[column * slopes.width])[start + v];
          }
        }
      }
      if constexpr (kToInputs) {
#pragma GCC unroll 8
        for (int v = 0; v < kStrip; ++v) vectors(slopes.in[i * slopes.width])[start + v] = sums[v];
      }
    }
  }

  [[gnu::always_inline]] static std::uint64_t nonzeros(const Reals& row) {
    std::uint64_t bits = 0;
#pragma GCC unroll 16
    for (int v = 0; v < kVectors; ++v) {
      bits |= std::uint64_t{Set::nonzeros(vectors(row)[v])} << v * (kWidth / kVectors);
    }
    return bits;
  }

  [[gnu::always_inline]] static void add(Strided<Reals> out, Strided<const Reals> in, int count,
                                         float scale) {
    for (int i = 0; i < count; ++i) {
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) vectors(out[i])[v] += scale * vectors(in[i])[v];
    }
  }

  [[gnu::always_inline]] static void widen(Strided<Reals> out, std::span<const Row> in, int limit) {
    for (int i = 0; i < std::ssize(in); ++i) {
      float* values = out[i].data();
      const std::int16_t* numbers = in[i].data();
#pragma omp simd
      for (int k = 0; k < kWidth; ++k) {
        values[k] = static_cast<float>(std::min(std::max<int>(numbers[k], -limit), limit)) *
                    (1.0F / Row::kOne);
      }
    }
  }

  [[gnu::always_inline]] static void decode(Strided<Reals> out, std::span<const Code> codes,
                                            int depth) {
    for (; !codes.empty(); codes = codes.subspan(depth), out.first += out.step) {
      auto* values = reinterpret_cast<float*>(out.first);
      const Code* row = codes.data();
#pragma omp simd simdlen(16)
      for (int k = 0; k < depth; ++k) values[k] = (row[k] - kZeroCode) * (1.0F / kFullLevel);
    }
  }

  [[gnu::always_inline]] static void keep_between(Strided<Reals> slopes,
                                                  std::span<const Row> values,
                                                  Strided<const Row> floors, std::int16_t ceiling) {
    for (int i = 0; i < std::ssize(values); ++i) {
      float* slope = slopes[i].data();
      const std::int16_t* value = values[i].data();
      const std::int16_t* floor = floors[i].data();
#pragma omp simd
      for (int k = 0; k < kWidth; ++k) {
        slope[k] *= static_cast<float>((value[k] > floor[k]) & (value[k] <= ceiling));
      }
    }
  }

  [[gnu::always_inline]] static void unmix(MixSlopes slopes, Edges edges) {
    const Edges::Edge* edge = edges.all;
    for (std::size_t i = 0; i < slopes.out.size(); ++i) {
      for (const auto* end = edges.all + edges.ends[i]; edge != end; ++edge) {
        const auto [other, relation] = *edge;
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) {
          const Floats out = vectors(slopes.out[i])[v];
          vectors(slopes.in[other])[v] += out * vectors(slopes.relation_values[relation])[v];
          vectors(slopes.relations[relation])[v] += out * vectors(slopes.in_values[other])[v];
        }
      }
    }
  }
};

template <class Set>
class CalculusFor final : public Calculus {
 public:
  void multiply(std::span<Reals> out, Strided<const Reals> base, Factors factors,
                const Reals* matrix) const override {
    Set::template run<Loops::template multiply<>>(out, base, factors, matrix);
  }
  void add(Strided<Reals> out, Strided<const Reals> in, int count, float scale) const override {
    Set::template run<Loops::add>(out, in, count, scale);
  }
  void widen(Strided<Reals> out, std::span<const Row> in, int limit) const override {
    Set::template run<Loops::widen>(out, in, limit);
  }
  void decode(Strided<Reals> out, std::span<const Code> codes, int depth) const override {
    Set::template run<Loops::decode>(out, codes, depth);
  }
  void keep_between(Strided<Reals> slopes, std::span<const Row> values, Strided<const Row> floors,
                    int ceiling) const override {
    Set::template run<Loops::keep_between>(slopes, values, floors,
                                           static_cast<std::int16_t>(ceiling));
  }
  void unproject(const ProductSlopes& slopes) const override {
    if (slopes.in == nullptr) return Set::template run<Loops::template unproject<false>>(slopes);
    Set::template run<Loops::template unproject<true>>(slopes);
  }
  void unmix(const MixSlopes& slopes, Edges edges) const override {
    Set::template run<Loops::unmix>(slopes, edges);
  }

 private:
  using Loops = RealLanes<Set>;
};

}  // namespace

const Calculus& calculus() {
  static const Calculus& fastest = *for_available_sets<Calculus, CalculusFor>().back();
  return fastest;
}

}  // namespace luzhanqi
