#include "player/luzhanqi/given_setup.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "sim/luzhanqi/jql.h"

namespace luzhanqi {
namespace {

class PlayerWithOpening final : public Player {
 public:
  PlayerWithOpening(std::unique_ptr<Player> player, SeatOpening opening)
      : player_(std::move(player)), opening_(std::move(opening)) {}

  Setup set_up(const Start& start) override {
    Start given = start;
    if (!given.setup) given.setup = opening_.setup;
    return player_->set_up(given);
  }
  void hear(const Event& event) override { player_->hear(event); }
  std::optional<Move> choose(std::chrono::nanoseconds limit) override {
    if (moves_sent_ < opening_.moves.size()) return opening_.moves[moves_sent_++];
    return player_->choose(limit);
  }

 private:
  std::unique_ptr<Player> player_;
  SeatOpening opening_;
  std::size_t moves_sent_ = 0;
};

}  // namespace

Setup load_setup(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::array<char, kJqlBytes + 1> bytes{};
  if (!file || file.read(bytes.data(), bytes.size()).bad()) {
    throw std::invalid_argument("cannot read " + path + ": " + std::strerror(errno));
  }
  const auto setup = parse_jql({bytes.data(), static_cast<std::size_t>(file.gcount())});
  if (const auto* fault = std::get_if<SetupFault>(&setup)) {
    throw std::invalid_argument(path + " is no set-up: " + fault->rule);
  }
  return std::get<Setup>(setup);
}

std::unique_ptr<Player> with_opening(std::unique_ptr<Player> player, SeatOpening opening) {
  if (opening == SeatOpening{}) return player;
  return std::make_unique<PlayerWithOpening>(std::move(player), std::move(opening));
}

}  // namespace luzhanqi
