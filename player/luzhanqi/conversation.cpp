#include "player/luzhanqi/conversation.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "player/luzhanqi/line_input.h"
#include "player/luzhanqi/start_variables.h"

namespace luzhanqi {
namespace {

using namespace std::chrono_literals;

class Conversation {
 public:
  Conversation(Player& player, const Dialect& dialect, const std::string& name)
      : player_(player), dialect_(dialect), name_(name) {}

  void run(std::optional<Start> start) {
    if (start) {
      begin(*start);
      // With no referee there, the assignment wants an exit after this move: keep it short.
      if (on_turn_) move(std::min<std::chrono::nanoseconds>(limit_, 250ms));
      if (!referee_is_there()) return;
    }
    while (const auto line = input_.next()) {
      for (const Event& event : dialect_.read_events(*line, listener_)) {
        if (std::holds_alternative<End>(event)) return;
        hear(event);
      }
      // The end may have come in the same write as the turn.
      if (on_turn_ && !input_.has_line()) move(limit_);
    }
  }

 private:
  void begin(const Start& told) {
    const Start start = with_variables(told, dialect_);
    started_ = true;
    listener_.hear(start);
    limit_ = start.time_per_move;
    on_turn_ = !dialect_.announces_turns() && start.seat == Seat::First;
    send(SetupMessage{placements_of(player_.set_up(start))});
  }

  [[nodiscard]] bool referee_is_there() const {
    if (isatty(STDIN_FILENO) != 0) return false;
    const char* wait = std::getenv("PLAY4500_WAIT");
    if (wait != nullptr && std::string_view(wait) == "forever") return true;
    return input_.speaks_within(10s + 2 * limit_);
  }

  void hear(const Event& event) {
    if (std::holds_alternative<Greeting>(event)) return send(Introduction{name_});
    if (!started_) {
      if (const auto* start = std::get_if<Start>(&event)) begin(*start);
      return;
    }
    listener_.hear(event);
    player_.hear(event);
    if (const auto* turn = std::get_if<Turn>(&event)) pass_turn_to(turn->seat);
    const auto* result = std::get_if<MoveResult>(&event);
    if (result != nullptr && !dialect_.announces_turns()) pass_turn_to(opponent_of(result->mover));
  }

  void pass_turn_to(Seat seat) { on_turn_ = seat == listener_.seat; }

  void move(std::chrono::nanoseconds limit) {
    on_turn_ = false;
    if (const auto choice = player_.choose(limit)) {
      send(*choice);
    } else if (!input_.speaks_within(limit / 2)) {
      // With no move left, some referees end the game themselves and others wait for this.
      send(Resignation{});
    }
  }

  // A failed write means that the referee has gone, and then the end of input follows.
  void send(const Message& message) {
    listener_.say(message);
    std::string line = dialect_.write_message(message);
    if (!line.ends_with('\n')) line += '\n';
    for (std::string_view rest = line; !rest.empty();) {
      const ssize_t count = write(STDOUT_FILENO, rest.data(), rest.size());
      if (count < 0 && errno != EINTR) return;
      rest.remove_prefix(std::max<ssize_t>(count, 0));
    }
  }

  Player& player_;
  const Dialect& dialect_;
  const std::string& name_;
  LineInput input_;
  Listener listener_;
  std::chrono::nanoseconds limit_{};
  bool started_ = false;
  bool on_turn_ = false;
};

}  // namespace

void converse(std::unique_ptr<Player> player, const Dialect& dialect, std::optional<Start> start,
              const std::string& name) {
  std::signal(SIGPIPE, SIG_IGN);
  player = with_opening(std::move(player), opening_in_variables(dialect));
  Conversation(*player, dialect, name).run(start);
}

}  // namespace luzhanqi
