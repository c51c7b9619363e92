#include "player/luzhanqi/training/checkpoint.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <fstream>

namespace luzhanqi {
namespace {

// The curve follows, and then weights files: the model, the two momenta and the past versions.
struct CheckpointHeader {
  std::array<char, 8> magic{'L', 'Z', 'Q', 'T', 'R', 'N', '0', '1'};
  Progress progress;
  std::uint64_t stretches = 0;
  std::uint64_t past_versions = 0;
};

constexpr std::uint64_t kMostStretches = 1'000'000;

template <class T>
std::string_view bytes_of(std::span<const T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

}  // namespace

TrainingFolder::TrainingFolder(std::filesystem::path path) : path_(std::move(path)) {
  create_directories(path_);
  descriptor_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), path_);
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    close(descriptor_);
    throw std::runtime_error(path_.string() + " is in use by another trainer");
  }
}

TrainingFolder::~TrainingFolder() { close(descriptor_); }

std::optional<TrainingState> TrainingFolder::load() const {
  const std::string name = path_ / "checkpoint.bin";
  if (!std::filesystem::exists(name)) return std::nullopt;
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
  if (header.magic != CheckpointHeader().magic || header.stretches > kMostStretches ||
      header.past_versions == 0) {
    throw std::runtime_error(name + " is not a checkpoint of this trainer");
  }
  std::vector<Stretch> curve(header.stretches);
  read(curve.data(), curve.size() * sizeof(Stretch));
  TrainingState state(read_weights());
  state.progress = header.progress;
  state.curve = std::move(curve);
  state.momentum->mean = *read_weights();
  state.momentum->square = *read_weights();
  state.past.clear();
  while (state.past.size() < header.past_versions) state.past.push_back(read_weights());
  return state;
}

void TrainingFolder::save(const TrainingState& state) const {
  const CheckpointHeader header{.progress = state.progress,
                                .stretches = state.curve.size(),
                                .past_versions = state.past.size()};
  const std::string weights = encode_weights(state.model->weights);
  std::string bytes(bytes_of<CheckpointHeader>({&header, 1}));
  bytes += bytes_of<Stretch>(state.curve);
  bytes += weights + encode_weights(state.momentum->mean) + encode_weights(state.momentum->square);
  for (const SharedWeights& version : state.past) bytes += encode_weights(*version);
  // The checkpoint goes last: a finished one promises that the other files are finished too.
  replace("weights.bin", weights);
  replace("curve.csv", curve_csv(state.curve));
  replace("curve.svg", curve_svg(state.curve));
  replace("checkpoint.bin", bytes);
}

void TrainingFolder::replace(const std::string& name, std::string_view bytes) const {
  const std::filesystem::path draft = path_ / (name + ".part");
  const auto close_file = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close_file)> file(std::fopen(draft.c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + draft.string());
  }
  rename(draft, path_ / name);
}

}  // namespace luzhanqi
