#include "base/digest.h"

#include <boost/endian/conversion.hpp>

namespace base {

std::uint64_t digest(std::string_view bytes) {
  constexpr std::uint64_t kSeed = 0xc70f6907;  // Part of the format of run folders.
  constexpr std::uint64_t kFactor = 0xc6a4a7935bd1e995;
  const auto fold = [](std::uint64_t value) { return value ^ (value >> 47); };

  std::uint64_t state = kSeed ^ (bytes.size() * kFactor);
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    const std::uint64_t word =
        boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(bytes.data()));
    state = (state ^ (fold(word * kFactor) * kFactor)) * kFactor;
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    state ^= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  }
  if (!bytes.empty()) state *= kFactor;
  return fold(fold(state) * kFactor);
}

std::string digest_text(std::uint64_t digest) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(digest >> shift) & 15];
  return text;
}

}  // namespace base
