#include "player/luzhanqi/training/checkpoint.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

#include "base/files.h"
#include "base/text.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using Magic = std::array<char, 8>;
// The last two bytes are the version.
constexpr Magic kCheckpointMagic{'L', 'Z', 'Q', 'T', 'R', 'N', '0', '4'};

// The rules follow, in one line; then the curve; and then weights files: the model, the average,
// the two momenta and the past versions.
struct CheckpointHeader {
  Magic magic = kCheckpointMagic;
  Progress progress;
  std::uint64_t stretches = 0;
  std::uint64_t past_versions = 0;
  std::uint32_t seasoned = 0;
  std::uint32_t rules_length = 0;
};

constexpr std::uint64_t kMostStretches = 1'000'000;
constexpr std::uint32_t kLongestRules = 1 << 16;

template <class T>
std::string_view bytes_of(std::span<const T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

}  // namespace

TrainingFolder::TrainingFolder(std::filesystem::path path) : path_(std::move(path)) {
  create_directories(path_);
  for (const char* name : {"weights.bin", "curve.csv", "curve.svg"}) {
    if (exists(path_ / name) && !exists(path_ / "checkpoint.bin")) refuse_to_replace(name);
  }
  // NFS locks only what is open for writing, which a folder cannot be.
  const std::string lock_path = path_ / "train.lock";
  lock_ = open(lock_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock_ < 0)
    throw std::system_error(errno, std::generic_category(), "cannot open " + lock_path);
  if (flock(lock_, LOCK_EX | LOCK_NB) == 0) return;
  const int error = errno;
  close(lock_);
  if (error == EWOULDBLOCK)
    throw std::runtime_error(path_.string() + " is in use by another trainer");
  throw std::system_error(error, std::generic_category(), "cannot lock " + lock_path);
}

TrainingFolder::~TrainingFolder() { close(lock_); }

void TrainingFolder::refuse_to_replace(const std::string& name) const {
  throw std::runtime_error((path_ / name).string() +
                           " does not come from a checkpoint beside it, and training would replace "
                           "it: move it, or choose another folder with --out");
}

bool TrainingFolder::holds(const std::string& name, std::string_view bytes) const {
  std::ifstream file(path_ / name, std::ios::binary);
  std::string found(bytes.size() + 1, '\0');
  found.resize(file.read(found.data(), std::ssize(found)).gcount());
  return found == bytes;
}

std::optional<TrainingState> TrainingFolder::load() const {
  if (!exists(path_ / "checkpoint.bin")) return std::nullopt;
  TrainingState state = read_checkpoint();
  const std::string weights = encode_weights(*state.average);
  if (holds("weights.bin", weights)) return state;
  if (!holds("weights.bin.part", weights)) {
    if (exists(path_ / "weights.bin")) refuse_to_replace("weights.bin");
    base::write_atomically(path_ / "weights.bin.part", weights);
  }
  publish(state);
  return state;
}

TrainingState TrainingFolder::read_checkpoint() const {
  const std::string name = path_ / "checkpoint.bin";
  std::ifstream file(name, std::ios::binary);
  const auto read = [&](void* into, std::size_t size) {
    if (!file.read(static_cast<char*>(into), static_cast<std::streamsize>(size))) {
      throw std::runtime_error(name + " is cut short or cannot be read");
    }
  };
  const auto read_weights = [&] {
    std::string bytes(kWeightsFileSize, '\0');
    file.read(bytes.data(), kWeightsFileSize);
    bytes.resize(file.gcount());
    return decode_weights(bytes, "a part of " + name);
  };

  CheckpointHeader header;
  read(&header, sizeof header);
  if (header.magic != kCheckpointMagic &&
      std::equal(header.magic.begin(), header.magic.end() - 2, kCheckpointMagic.begin())) {
    throw std::runtime_error(name + " is for another network: choose another folder with --out");
  }
  if (header.magic != kCheckpointMagic || header.stretches > kMostStretches ||
      header.past_versions == 0 || header.rules_length > kLongestRules) {
    throw std::runtime_error(name + " is not a checkpoint of this trainer");
  }
  std::string rules(header.rules_length, '\0');
  read(rules.data(), rules.size());
  std::vector<Stretch> curve(header.stretches);
  read(curve.data(), curve.size() * sizeof(Stretch));
  TrainingState state(read_weights());
  state.progress = header.progress;
  state.seasoned = header.seasoned != 0;
  try {
    if (!rules.empty()) state.rules = parse_rules(rules);
  } catch (const std::invalid_argument& error) {
    throw std::runtime_error(name +
                             " has rules that cannot be read: " + base::printable(error.what()));
  }
  state.curve = std::move(curve);
  *state.average = read_weights()->parameters();
  state.momentum->mean = read_weights()->parameters();
  state.momentum->square = read_weights()->parameters();
  state.past.clear();
  while (state.past.size() < header.past_versions) state.past.push_back(read_weights());
  return state;
}

void TrainingFolder::save(const TrainingState& state) const {
  const std::string weights = encode_weights(*state.average);
  const std::string rules = state.rules ? to_string(*state.rules) : "";
  const CheckpointHeader header{.progress = state.progress,
                                .stretches = state.curve.size(),
                                .past_versions = state.past.size(),
                                .seasoned = state.seasoned,
                                .rules_length = static_cast<std::uint32_t>(rules.size())};
  std::string bytes(bytes_of<CheckpointHeader>({&header, 1}));
  bytes += rules;
  bytes += bytes_of<Stretch>(state.curve);
  bytes += encode_weights(state.model->weights.parameters()) + weights;
  bytes += encode_weights(state.momentum->mean) + encode_weights(state.momentum->square);
  for (const SharedWeights& version : state.past) bytes += encode_weights(version->parameters());
  // In this order, a stop at any point leaves the checkpoint's weights in place or in their draft.
  base::write_atomically(path_ / "weights.bin.part", weights);
  base::write_atomically(path_ / "checkpoint.bin", bytes);
  publish(state);
}

void TrainingFolder::publish(const TrainingState& state) const {
  base::write_atomically(path_ / "curve.csv", curve_csv(state.curve));
  base::write_atomically(path_ / "curve.svg", curve_svg(state.curve));
  rename(path_ / "weights.bin.part", path_ / "weights.bin");
}

}  // namespace luzhanqi
