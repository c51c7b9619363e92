#include "player/luzhanqi/network/weights.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <fstream>
#include <stdexcept>

namespace luzhanqi {
namespace {

static_assert(std::endian::native == std::endian::little, "weights files are little-endian");

// The weights follow, as 32-bit floats.
struct WeightsHeader {
  std::array<char, 8> magic{'L', 'Z', 'Q', 'N', 'E', 'T', '\r', '\n'};
  std::uint32_t version = kNetworkVersion;
  std::uint32_t size = sizeof(Weights);
  std::uint64_t checksum = 0;
};

static_assert(kWeightsFileSize == sizeof(WeightsHeader) + sizeof(Weights));

std::uint64_t checksum_of(const Weights& weights) {
  std::uint64_t sum = 0xcbf29ce484222325;
  for (const Row& row : rows_of(weights)) {
    for (const float number : row)
      sum = (sum ^ std::bit_cast<std::uint32_t>(number)) * 0x100000001b3;
  }
  return sum;
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  WeightsHeader header;
  header.checksum = checksum_of(weights);
  std::string bytes(kWeightsFileSize, '\0');
  std::memcpy(bytes.data(), &header, sizeof header);
  std::memcpy(bytes.data() + sizeof header, &weights, sizeof weights);
  return bytes;
}

SharedWeights decode_weights(std::string_view bytes, const std::string& name) {
  const auto refusal = [&](const std::string& cause) {
    return std::invalid_argument(name + cause);
  };
  WeightsHeader header;
  if (bytes.size() < sizeof header ||
      !bytes.starts_with({header.magic.data(), header.magic.size()})) {
    throw refusal(" is not a weights file");
  }
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version != kNetworkVersion || header.size != sizeof(Weights)) {
    throw refusal(" is for another network: version " + std::to_string(header.version) + " of " +
                  std::to_string(header.size) + " bytes, where this program has version " +
                  std::to_string(kNetworkVersion) + " of " + std::to_string(sizeof(Weights)));
  }
  if (bytes.size() != kWeightsFileSize) {
    throw refusal(" is damaged: it should be " + std::to_string(kWeightsFileSize) + " bytes long");
  }
  auto weights = std::make_shared<Weights>();
  std::memcpy(weights.get(), bytes.data() + sizeof header, sizeof(Weights));
  if (checksum_of(*weights) != header.checksum) throw refusal(" is damaged: its checksum is wrong");
  for (const Row& row : rows_of(*weights)) {
    for (const float number : row) {
      if (!std::isfinite(number)) throw refusal(" is damaged: a weight is not a finite number");
    }
  }
  return weights;
}

SharedWeights load_weights(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(kWeightsFileSize + 1, '\0');
  if (!file || file.read(bytes.data(), static_cast<std::streamsize>(bytes.size())).bad()) {
    throw std::invalid_argument("cannot read the weights " + path + ": " + std::strerror(errno));
  }
  bytes.resize(file.gcount());
  return decode_weights(bytes, path);
}

}  // namespace luzhanqi
