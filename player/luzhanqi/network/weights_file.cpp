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
  std::uint32_t size = sizeof(Parameters);
  std::uint64_t checksum = 0;
};

static_assert(kWeightsFileSize == sizeof(WeightsHeader) + sizeof(Parameters));

std::uint64_t checksum_of(const Parameters& parameters) {
  std::uint64_t sum = 0xcbf29ce484222325;
  for (const Reals& row : parameters) {
    for (const float number : row)
      sum = (sum ^ std::bit_cast<std::uint32_t>(number)) * 0x100000001b3;
  }
  return sum;
}

}  // namespace

std::string encode_weights(const Parameters& parameters) {
  WeightsHeader header;
  header.checksum = checksum_of(parameters);
  std::string bytes(kWeightsFileSize, '\0');
  std::memcpy(bytes.data(), &header, sizeof header);
  std::memcpy(bytes.data() + sizeof header, &parameters, sizeof parameters);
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
  if (header.version != kNetworkVersion || header.size != sizeof(Parameters)) {
    throw refusal(" is for another network: version " + std::to_string(header.version) + " of " +
                  std::to_string(header.size) + " bytes, where this program has version " +
                  std::to_string(kNetworkVersion) + " of " + std::to_string(sizeof(Parameters)));
  }
  if (bytes.size() != kWeightsFileSize) {
    throw refusal(" is damaged: it should be " + std::to_string(kWeightsFileSize) + " bytes long");
  }
  const auto parameters = std::make_unique_for_overwrite<Parameters>();
  std::memcpy(parameters.get(), bytes.data() + sizeof header, sizeof(Parameters));
  if (checksum_of(*parameters) != header.checksum)
    throw refusal(" is damaged: its checksum is wrong");
  for (const Reals& row : *parameters) {
    for (const float number : row) {
      if (!std::isfinite(number)) throw refusal(" is damaged: a weight is not a finite number");
    }
  }
  return std::make_shared<Weights>(*parameters);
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
