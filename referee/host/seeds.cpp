#include "referee/host/seeds.h"

#include <boost/uuid/name_generator_sha1.hpp>
#include <random>
#include <string>

namespace host {

std::uint64_t fresh_seed() {
  std::random_device entropy;
  return std::uniform_int_distribution<std::uint64_t>(0, kLargestSeed)(entropy);
}

std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t part) {
  const boost::uuids::name_generator_sha1 hash(boost::uuids::uuid{});
  std::uint64_t last_bytes = 0;
  for (const std::uint8_t byte : hash(std::to_string(seed) + "/" + std::to_string(part))) {
    last_bytes = last_bytes << 8 | byte;
  }
  return last_bytes & kLargestSeed;
}

}  // namespace host
