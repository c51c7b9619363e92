#include "player/luzhanqi/network/kernels.h"

#include "player/luzhanqi/network/lanes.h"

namespace luzhanqi {
namespace {

// Each instruction set has its lanes, and a function compiled for it that kernels are inlined into.
struct Scalar : Lanes<float, 12> {
  static constexpr std::string_view kName = "scalar";

  template <auto kKernel, class... Arguments>
  static void run(Arguments... arguments) {
    kKernel(arguments...);
  }
};

#ifdef __x86_64__
using Floats8 = float __attribute__((vector_size(32)));
using Floats16 = float __attribute__((vector_size(64)));

struct Avx2 : Lanes<Floats8, 12> {
  static constexpr std::string_view kName = "avx2";

  template <auto kKernel, class... Arguments>
  [[gnu::target("avx2,fma")]] static void run(Arguments... arguments) {
    kKernel(arguments...);
  }
};

struct Avx512 : Lanes<Floats16, 24> {
  static constexpr std::string_view kName = "avx512";

  template <auto kKernel, class... Arguments>
  [[gnu::target("avx512f,fma")]] static void run(Arguments... arguments) {
    kKernel(arguments...);
  }
};
#endif

template <class Set>
class KernelsFor final : public Kernels {
 public:
  static const Kernels* instance() {
    static const KernelsFor kInstance;
    return &kInstance;
  }

  std::string_view name() const override { return Set::kName; }

  void multiply(std::span<Row> out, Strided<const Row> base, Factors factors,
                const Row* matrix) const override {
    Set::template run<Set::template multiply<>>(out, base, factors, matrix);
  }
  void add(Strided<Row> out, Strided<const Row> in, int count, float scale) const override {
    Set::template run<Set::add>(out, in, count, scale);
  }
  void mix(Row* out, const Row* left, const Row* right, std::span<const Edge> edges,
           EdgeRoles roles) const override {
    Set::template run<Set::mix>(out, left, right, edges, roles);
  }
  void gate(std::span<Row> rows, const Row* gates) const override {
    Set::template run<Set::gate>(rows, gates);
  }
  void dots(float* out, std::span<const Row> left, std::span<const Row> right) const override {
    Set::template run<Set::dots>(out, left, right);
  }
};

}  // namespace

const std::vector<const Kernels*>& available_kernels() {
  static const auto kAvailable = [] {
    std::vector<const Kernels*> kernels{KernelsFor<Scalar>::instance()};
#ifdef __x86_64__
    if (!__builtin_cpu_supports("fma")) return kernels;
    if (__builtin_cpu_supports("avx2")) kernels.push_back(KernelsFor<Avx2>::instance());
    if (__builtin_cpu_supports("avx512f")) kernels.push_back(KernelsFor<Avx512>::instance());
#endif
    return kernels;
  }();
  return kAvailable;
}

}  // namespace luzhanqi
