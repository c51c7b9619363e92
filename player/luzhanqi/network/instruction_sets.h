// What the kernels need of each instruction set: its vectors, a few operations on them, and a
// function compiled for it that kernels are inlined into. Vectors are passed by reference, since
// the way to pass them by value depends on the instruction set.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "player/luzhanqi/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace luzhanqi {

// In the compiler's own vectors, for any processor. It defines what the others do.
struct PortableSet {
  static constexpr Instructions kInstructions = Instructions::Portable;
  using Shorts = std::int16_t __attribute__((vector_size(16), may_alias));
  using Ints = std::int32_t __attribute__((vector_size(16), may_alias));
  using Floats = float __attribute__((vector_size(16), may_alias));
  static constexpr int kRegisters = 16;

  template <auto kKernel, class... Arguments>
  [[gnu::flatten]] static void run(Arguments... arguments) {
    kKernel(arguments...);
  }

  // Adds to each sum the products of its four unsigned bytes with its four signed ones, in each of
  // up to kGroups vectors. They must be within Matrix::kMostInBatch.
  static constexpr int kGroups = 2;
  static void add_byte_products(Ints& sums, const Ints* codes, const Ints* weights, int groups) {
    Shorts pairs{};
    for (int i = 0; i < groups; ++i) {
      const auto both = Halves(codes[i]);
      pairs += Shorts(both & 0xff) * (Shorts(Halves(weights[i]) << 8) >> 8) +
               Shorts(both >> 8) * (Shorts(weights[i]) >> 8);
    }
    sums += (Ints(Words(pairs) << 16) >> 16) + (Ints(pairs) >> 16);
  }
  // Adds to each sum the products of its two pairs of numbers, wrapping around.
  static void add_products(Ints& sums, const Shorts& a, const Shorts& b) {
    Words total = Words(sums);
    for (int i = 0; i < 8; ++i) total[i / 2] += a[i] * b[i];
    sums = Ints(total);
  }
  // Adds a * b / 2^15, rounded, and wrapping around.
  static void add_scaled(Shorts& sums, const Shorts& a, const Shorts& b) {
    const auto product = __builtin_convertvector(a, Wide) * __builtin_convertvector(b, Wide);
    sums = Shorts(Halves(sums) + __builtin_convertvector((product + 0x4000) >> 15, Halves));
  }
  static void add_saturating(Shorts& sums, const Shorts& terms) {
    const auto wrapped = Shorts(Halves(sums) + Halves(terms));
    sums = ((wrapped ^ sums) & (wrapped ^ terms)) < 0 ? (sums >> 15) ^ INT16_MAX : wrapped;
  }
  static void raise(Shorts& numbers, const Shorts& floor) {
    numbers = numbers < floor ? floor : numbers;
  }
  static void lower(Shorts& numbers, const Shorts& ceiling) {
    numbers = numbers > ceiling ? ceiling : numbers;
  }
  // The numbers of `a` and then of `b`, at half the size, saturating.
  static void narrow(Shorts& out, const Ints& a, const Ints& b) {
    for (int i = 0; i < 4; ++i) {
      out[i] = std::clamp<int>(a[i], INT16_MIN, INT16_MAX);
      out[i + 4] = std::clamp<int>(b[i], INT16_MIN, INT16_MAX);
    }
  }
  static void narrow(Ints& out, const Shorts& a, const Shorts& b) {
    std::array<std::int8_t, 16> bytes{};
    for (int i = 0; i < 8; ++i) {
      bytes[i] = std::clamp<int>(a[i], INT8_MIN, INT8_MAX);
      bytes[i + 8] = std::clamp<int>(b[i], INT8_MIN, INT8_MAX);
    }
    std::memcpy(&out, bytes.data(), sizeof out);
  }
  static void fill(Ints& out, std::int32_t number) { out = Ints{} + number; }
  // Wrapping around.
  static std::int32_t total(const Ints& numbers) {
    const auto words = Words(numbers);
    return static_cast<std::int32_t>(words[0] + words[1] + words[2] + words[3]);
  }
  // A bit for each number that is not 0.
  static unsigned nonzeros(const Floats& numbers) {
    unsigned bits = 0;
    for (int i = 0; i < 4; ++i) bits |= (numbers[i] != 0 ? 1U : 0U) << i;
    return bits;
  }

 private:
  using Halves = std::uint16_t __attribute__((vector_size(16)));
  using Words = std::uint32_t __attribute__((vector_size(16)));
  using Wide = std::int32_t __attribute__((vector_size(32)));
};

#ifdef __x86_64__
#define LUZHANQI_AVX2 gnu::target("avx2,fma")
#define LUZHANQI_AVX512 gnu::target("avx512f,avx512bw,avx512vl,avx512vnni,fma")

struct Avx2Set {
  static constexpr Instructions kInstructions = Instructions::Avx2;
  using Shorts = std::int16_t __attribute__((vector_size(32), may_alias));
  using Ints = std::int32_t __attribute__((vector_size(32), may_alias));
  using Floats = float __attribute__((vector_size(32), may_alias));
  static constexpr int kRegisters = 16;

  [[nodiscard]] static bool is_available() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi2");
  }

  template <auto kKernel, class... Arguments>
  [[LUZHANQI_AVX2, gnu::flatten]] static void run(Arguments... arguments) {
    kKernel(arguments...);
  }

  static constexpr int kGroups = 2;
  [[LUZHANQI_AVX2]] static void add_byte_products(Ints& sums, const Ints* codes,
                                                  const Ints* weights, int groups) {
    Shorts pairs{};
    for (int i = 0; i < groups; ++i)
      pairs += Shorts(_mm256_maddubs_epi16(__m256i(codes[i]), __m256i(weights[i])));
    sums += Ints(_mm256_madd_epi16(__m256i(pairs), _mm256_set1_epi16(1)));
  }
  [[LUZHANQI_AVX2]] static void add_products(Ints& sums, const Shorts& a, const Shorts& b) {
    sums = Ints(_mm256_add_epi32(__m256i(sums), _mm256_madd_epi16(__m256i(a), __m256i(b))));
  }
  [[LUZHANQI_AVX2]] static void add_scaled(Shorts& sums, const Shorts& a, const Shorts& b) {
    sums = Shorts(_mm256_add_epi16(__m256i(sums), _mm256_mulhrs_epi16(__m256i(a), __m256i(b))));
  }
  [[LUZHANQI_AVX2]] static void add_saturating(Shorts& sums, const Shorts& terms) {
    sums = Shorts(_mm256_adds_epi16(__m256i(sums), __m256i(terms)));
  }
  [[LUZHANQI_AVX2]] static void raise(Shorts& numbers, const Shorts& floor) {
    numbers = Shorts(_mm256_max_epi16(__m256i(numbers), __m256i(floor)));
  }
  [[LUZHANQI_AVX2]] static void lower(Shorts& numbers, const Shorts& ceiling) {
    numbers = Shorts(_mm256_min_epi16(__m256i(numbers), __m256i(ceiling)));
  }
  [[LUZHANQI_AVX2]] static void narrow(Shorts& out, const Ints& a, const Ints& b) {
    out = Shorts(_mm256_permute4x64_epi64(_mm256_packs_epi32(__m256i(a), __m256i(b)), kInOrder));
  }
  [[LUZHANQI_AVX2]] static void narrow(Ints& out, const Shorts& a, const Shorts& b) {
    out = Ints(_mm256_permute4x64_epi64(_mm256_packs_epi16(__m256i(a), __m256i(b)), kInOrder));
  }
  [[LUZHANQI_AVX2]] static void fill(Ints& out, std::int32_t number) {
    out = Ints(_mm256_set1_epi32(number));
  }
  [[LUZHANQI_AVX2]] static std::int32_t total(const Ints& numbers) {
    const auto all = __m256i(numbers);
    __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
    sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
    return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_epi64(sums, 32)));
  }
  [[LUZHANQI_AVX2]] static unsigned nonzeros(const Floats& numbers) {
    return _mm256_movemask_ps(_mm256_cmp_ps(__m256(numbers), _mm256_setzero_ps(), _CMP_NEQ_UQ));
  }

 private:
  static constexpr int kInOrder = 0xd8;  // Packing interleaves its two vectors, 8 bytes at a time.
};

struct Avx512Set {
  static constexpr Instructions kInstructions = Instructions::Avx512;
  using Shorts = std::int16_t __attribute__((vector_size(64), may_alias));
  using Ints = std::int32_t __attribute__((vector_size(64), may_alias));
  using Floats = float __attribute__((vector_size(64), may_alias));
  static constexpr int kRegisters = 32;

  [[nodiscard]] static bool is_available() {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vnni");
  }

  template <auto kKernel, class... Arguments>
  [[LUZHANQI_AVX512, gnu::flatten]] static void run(Arguments... arguments) {
    kKernel(arguments...);
  }

  static constexpr int kGroups = 1;
  [[LUZHANQI_AVX512]] static void add_byte_products(Ints& sums, const Ints* codes,
                                                    const Ints* weights, int /*groups*/) {
    // Around the intrinsic, g++ 12 copies every sum to another register and back.
    Ints sum = sums;
    asm("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(*codes), "v"(*weights));
    sums = sum;
  }
  [[LUZHANQI_AVX512]] static void add_products(Ints& sums, const Shorts& a, const Shorts& b) {
    sums = Ints(_mm512_add_epi32(__m512i(sums), _mm512_madd_epi16(__m512i(a), __m512i(b))));
  }
  [[LUZHANQI_AVX512]] static void add_scaled(Shorts& sums, const Shorts& a, const Shorts& b) {
    sums = Shorts(_mm512_add_epi16(__m512i(sums), _mm512_mulhrs_epi16(__m512i(a), __m512i(b))));
  }
  [[LUZHANQI_AVX512]] static void add_saturating(Shorts& sums, const Shorts& terms) {
    sums = Shorts(_mm512_adds_epi16(__m512i(sums), __m512i(terms)));
  }
  [[LUZHANQI_AVX512]] static void raise(Shorts& numbers, const Shorts& floor) {
    numbers = Shorts(_mm512_max_epi16(__m512i(numbers), __m512i(floor)));
  }
  [[LUZHANQI_AVX512]] static void lower(Shorts& numbers, const Shorts& ceiling) {
    numbers = Shorts(_mm512_min_epi16(__m512i(numbers), __m512i(ceiling)));
  }
  [[LUZHANQI_AVX512]] static void narrow(Shorts& out, const Ints& a, const Ints& b) {
    out = Shorts(in_order(_mm512_packs_epi32(__m512i(a), __m512i(b))));
  }
  [[LUZHANQI_AVX512]] static void narrow(Ints& out, const Shorts& a, const Shorts& b) {
    out = Ints(in_order(_mm512_packs_epi16(__m512i(a), __m512i(b))));
  }
  [[LUZHANQI_AVX512]] static void fill(Ints& out, std::int32_t number) {
    out = Ints(_mm512_set1_epi32(number));
  }
  [[LUZHANQI_AVX512]] static std::int32_t total(const Ints& numbers) {
    const auto all = __m512i(numbers);
    return Avx2Set::total(
        Avx2Set::Ints(_mm256_add_epi32(__builtin_shufflevector(all, all, 0, 1, 2, 3),
                                       __builtin_shufflevector(all, all, 4, 5, 6, 7))));
  }
  [[LUZHANQI_AVX512]] static unsigned nonzeros(const Floats& numbers) {
    return _mm512_cmpneq_ps_mask(__m512(numbers), _mm512_setzero_ps());
  }

 private:
  [[LUZHANQI_AVX512]] static __m512i in_order(__m512i packed) {
    return __builtin_shufflevector(packed, packed, 0, 2, 4, 6, 1, 3, 5, 7);
  }
};

#undef LUZHANQI_AVX2
#undef LUZHANQI_AVX512
#endif

// One Family<Set> for each set that this processor has, from the portable one to the fastest.
template <class Interface, template <class> class Family>
[[nodiscard]] std::vector<const Interface*> for_available_sets() {
  static const Family<PortableSet> kPortable;
  std::vector<const Interface*> members{&kPortable};
#ifdef __x86_64__
  static const Family<Avx2Set> kAvx2;
  static const Family<Avx512Set> kAvx512;
  if (Avx2Set::is_available()) members.push_back(&kAvx2);
  if (Avx512Set::is_available()) members.push_back(&kAvx512);
#endif
  return members;
}

}  // namespace luzhanqi
