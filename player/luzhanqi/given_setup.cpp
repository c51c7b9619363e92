#include "player/luzhanqi/given_setup.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "sim/luzhanqi/jql.h"

namespace luzhanqi {
namespace {

class PlayerWithSetup final : public Player {
 public:
  PlayerWithSetup(std::unique_ptr<Player> player, const Setup& setup)
      : player_(std::move(player)), setup_(setup) {}

  Setup set_up(const Start& start) override {
    Start given = start;
    given.setup = setup_;
    return player_->set_up(given);
  }
  void hear(const Event& event) override { player_->hear(event); }
  std::optional<Move> choose(std::chrono::nanoseconds limit) override {
    return player_->choose(limit);
  }

 private:
  std::unique_ptr<Player> player_;
  Setup setup_;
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

std::unique_ptr<Player> with_setup(std::unique_ptr<Player> player, const Setup& setup) {
  return std::make_unique<PlayerWithSetup>(std::move(player), setup);
}

}  // namespace luzhanqi
