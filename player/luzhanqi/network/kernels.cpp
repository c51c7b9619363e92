#include "player/luzhanqi/network/kernels.h"

#include "player/luzhanqi/network/instruction_sets.h"
#include "player/luzhanqi/network/lanes.h"

namespace luzhanqi {
namespace {

template <class Set>
class KernelsFor final : public Kernels {
 public:
  Instructions instructions() const override { return Set::kInstructions; }

  void project(std::span<Row> out, Strided<const Row> base, const Code* codes,
               const Matrix& matrix) const override {
    Set::template run<Loops::template project<>>(out, base,
                                                 Strided<const Code>{codes, matrix.depth}, matrix);
  }
  void transform(std::span<Row> out, Strided<const Row> base, std::array<const Row*, 2> in,
                 const Matrix& matrix) const override {
    constexpr std::size_t kBatch = 24;
    alignas(64) std::array<Code, kBatch * 2 * kWidth> codes;
    for (std::size_t first = 0; first < out.size(); first += kBatch) {
      const std::size_t count = std::min(kBatch, out.size() - first);
      for (int half = 0; half < matrix.depth / kWidth; ++half) {
        Set::template run<Loops::encode>(Strided<Code>{&codes[half * kWidth], matrix.depth},
                                         std::span(in[half] + first, count), matrix.codes_per_one);
      }
      project(out.subspan(first, count), {&base[first], base.step}, codes.data(), matrix);
    }
  }
  void look_up(Strided<Row> out, Strided<const Row> base, const Row* table,
               std::span<const std::uint16_t> indices) const override {
    Set::template run<Loops::look_up>(out, base, table, indices);
  }
  void mix(std::span<Row> out, Strided<const Row> base, const Row* in, const Row* relations,
           Edges edges) const override {
    Set::template run<Loops::mix>(out, base, in, relations, edges);
  }
  void rectify(std::span<Row> rows, Strided<const Row> base) const override {
    Set::template run<Loops::rectify>(rows, base);
  }
  void pool(Row& out, std::span<const Row> in) const override {
    Set::template run<Loops::pool>(&out, in);
  }
  void dots(float* out, std::span<const Row> left, std::span<const Row> right) const override {
    Set::template run<Loops::dots>(out, left, right);
  }

 private:
  using Loops = Lanes<Set>;
};

}  // namespace

std::string_view Kernels::name() const {
  constexpr std::array<std::string_view, 3> kNames{"portable", "avx2", "avx512"};
  return kNames[static_cast<int>(instructions())];
}

const std::vector<const Kernels*>& available_kernels() {
  static const auto kAvailable = for_available_sets<Kernels, KernelsFor>();
  return kAvailable;
}

}  // namespace luzhanqi
