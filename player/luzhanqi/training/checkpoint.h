// All that training needs to go on after a stop, and the folder that holds it.
#pragma once

#include <filesystem>
#include <optional>

#include "player/luzhanqi/training/curve.h"
#include "player/luzhanqi/training/optimiser.h"
#include "sim/luzhanqi/rules.h"

namespace luzhanqi {

struct Progress {
  double seconds = 0;
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  std::uint64_t steps = 0;
};

struct TrainingState {
  explicit TrainingState(const SharedWeights& start)
      : model(std::make_unique<Model>(start->parameters())),
        average(std::make_unique<Parameters>(start->parameters())),
        past{start} {}

  Progress progress;
  std::unique_ptr<Model> model;
  std::unique_ptr<Parameters> average;  // What it puts out: see Schedule.
  std::unique_ptr<Momentum> momentum = std::make_unique<Momentum>();
  std::vector<SharedWeights> past;  // The first is what it started from.
  std::vector<Stretch> curve;
  std::optional<Rules> rules;  // See TrainingPlan.
  bool seasoned = false;       // See Schedule.
};

// Holds a lock on the folder, which it makes if need be. Everything throws, with the cause.
// It replaces no file but those that its checkpoint accounts for.
class TrainingFolder {
 public:
  explicit TrainingFolder(std::filesystem::path path);
  ~TrainingFolder();
  TrainingFolder(const TrainingFolder&) = delete;
  TrainingFolder& operator=(const TrainingFolder&) = delete;

  // Nothing if there is no checkpoint yet. It finishes a save that was cut short.
  [[nodiscard]] std::optional<TrainingState> load() const;
  // Writes checkpoint.bin, weights.bin, curve.csv and curve.svg, each whole or not at all.
  void save(const TrainingState& state) const;

 private:
  [[nodiscard]] TrainingState read_checkpoint() const;
  [[nodiscard]] bool holds(const std::string& name, std::string_view bytes) const;
  [[noreturn]] void refuse_to_replace(const std::string& name) const;
  // Writes the curve, and puts the draft of the weights in place.
  void publish(const TrainingState& state) const;

  std::filesystem::path path_;
  int lock_ = -1;
};

}  // namespace luzhanqi
