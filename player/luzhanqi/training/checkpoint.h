// All that training needs to go on after a stop, and the folder that holds it.
#pragma once

#include <filesystem>
#include <optional>

#include "player/luzhanqi/training/curve.h"
#include "player/luzhanqi/training/optimiser.h"

namespace luzhanqi {

struct Progress {
  double seconds = 0;
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  std::uint64_t steps = 0;
};

struct TrainingState {
  explicit TrainingState(const SharedWeights& start) : model(make_model(*start)), past{start} {}

  Progress progress;
  std::unique_ptr<Model> model;
  std::unique_ptr<Momentum> momentum = std::make_unique<Momentum>();
  std::vector<SharedWeights> past;
  std::vector<Stretch> curve;
};

// Holds a lock on the folder, which it makes if need be. Everything throws, with the cause.
class TrainingFolder {
 public:
  explicit TrainingFolder(std::filesystem::path path);
  ~TrainingFolder();
  TrainingFolder(const TrainingFolder&) = delete;
  TrainingFolder& operator=(const TrainingFolder&) = delete;

  // Nothing if there is no checkpoint yet.
  [[nodiscard]] std::optional<TrainingState> load() const;
  // Writes checkpoint.bin, weights.bin, curve.csv and curve.svg, each whole or not at all.
  void save(const TrainingState& state) const;

 private:
  void replace(const std::string& name, std::string_view bytes) const;

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace luzhanqi
