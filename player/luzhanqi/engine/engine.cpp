#include "player/luzhanqi/engine/engine.h"

namespace luzhanqi {
namespace {

// The rest is a reserve against the scheduler, which can take the core away for milliseconds.
std::chrono::nanoseconds thinking_time(std::chrono::nanoseconds limit) {
  return limit * 9 / 10 - std::chrono::milliseconds(10);
}

class Engine final : public Player {
 public:
  explicit Engine(const EngineSettings& settings)
      : settings_(settings), random_(settings.context.seed) {}

  // Landmines round the flag, and a strong piece or a bomb on each railroad against a rush.
  Setup set_up(Seat seat) override {
    std::array guards{Square(0, 0), Square(2, 0), Square(1, 1), Square(0, 1)};
    std::array lanes{Square(0, 5), Square(0, 4), Square(0, 3),
                     Square(4, 5), Square(4, 4), Square(2, 5)};
    std::array reserves{Square(0, 2), Square(4, 2), Square(4, 3), Square(2, 1)};
    random_.shuffle(guards);
    random_.shuffle(lanes);
    random_.shuffle(reserves);
    const std::vector<Placement> fixed{
        {Square(1, 0), Rank::Flag},     {Square(3, 0), Rank::Lieutenant},
        {guards[0], Rank::Landmine},    {guards[1], Rank::Landmine},
        {guards[2], Rank::Landmine},    {guards[3], Rank::Brigadier},
        {lanes[0], Rank::FieldMarshal}, {lanes[1], Rank::General},
        {lanes[2], Rank::MajorGeneral}, {lanes[3], Rank::MajorGeneral},
        {reserves[0], Rank::Bomb},      {reserves[1], Rank::Bomb}};
    const Setup setup = complete_setup(fixed, random_);
    return knowledge_.emplace(seat, random_.chance(0.5) ? mirrored(setup) : setup).setup();
  }

  void hear(const Event& event) override {
    if (const auto ply = knowledge_->hear(event)) {
      repetitions_.record(knowledge_->arrangement().hash(), ply->outcome);
    }
  }

  std::optional<Move> choose(std::chrono::nanoseconds limit) override {
    if (knowledge_->legal_moves().empty()) return std::nullopt;
    Budget budget =
        settings_.nodes
            ? Budget{*settings_.nodes}
            : Budget{kMostNodes, std::chrono::steady_clock::now() + thinking_time(limit)};
    budget.stop = settings_.context.stop;
    return search(*knowledge_, repetitions_, budget, random_.next()).front().move;
  }

 private:
  EngineSettings settings_;
  sim::Random random_;
  std::optional<Knowledge> knowledge_;
  Repetitions repetitions_;
};

}  // namespace

std::unique_ptr<Player> make_engine(const EngineSettings& settings) {
  return std::make_unique<Engine>(settings);
}

}  // namespace luzhanqi
