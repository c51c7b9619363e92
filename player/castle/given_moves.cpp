#include "player/castle/given_moves.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "sim/castle/decode.h"

namespace castle {
namespace {

class PlayerWithMoves final : public Player {
 public:
  PlayerWithMoves(std::unique_ptr<Player> player, std::vector<Action> moves)
      : player_(std::move(player)), moves_(std::move(moves)) {}

  Action in_room(const RoomView& room) override {
    if (moves_sent_ == moves_.size()) return player_->in_room(room);
    follow(room, moves_[moves_sent_]);
    return moves_[moves_sent_++];
  }
  // Outside there is nothing to remember of a choice: whoever does not enter has stopped.
  Action outside() override {
    const Action own = player_->outside();
    return moves_sent_ == moves_.size() ? own : moves_[moves_sent_++];
  }
  void follow(const RoomView& room, const Action& action) override {
    player_->follow(room, action);
  }

 private:
  std::unique_ptr<Player> player_;
  std::vector<Action> moves_;
  std::size_t moves_sent_ = 0;
};

}  // namespace

std::vector<Action> moves_from_environment() {
  const char* path = std::getenv(kMovesFileVariable);
  if (path == nullptr || *path == '\0') return {};
  const std::string where = std::string(kMovesFileVariable) + ": " + path;
  std::ifstream file(path);
  if (!file) throw std::invalid_argument(where + ": " + std::strerror(errno));
  std::vector<Action> moves;
  XmlReader reader(kMaxActionBytes);
  try {
    for (std::string line; std::getline(file, line);) {
      reader.feed(line + '\n');
      while (const auto message = reader.next()) moves.push_back(to_action(*message));
    }
  } catch (const BadMessage& error) {
    throw std::invalid_argument(where + ": action " + std::to_string(moves.size() + 1) + ": " +
                                error.what());
  }
  return moves;
}

std::unique_ptr<Player> with_moves(std::unique_ptr<Player> player, std::vector<Action> moves) {
  if (moves.empty()) return player;
  return std::make_unique<PlayerWithMoves>(std::move(player), std::move(moves));
}

}  // namespace castle
