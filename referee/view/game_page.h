// The part of a game's page that the viewer's shell shows, whatever the game.
#pragma once

#include <chrono>

#include "base/json.h"
#include "base/json_writer.h"
#include "base/phrase.h"
#include "referee/view/request.h"

namespace view {

struct GamePage {
  struct Player {
    std::string name;
    std::chrono::nanoseconds time_per_move;
    std::string outcome{};  // "won", "lost" or "drew"; empty if there is none.
  };
  // A forfeit, or the removal of a player. The strings may be a player's raw bytes.
  struct Fault {
    int seat;  // From 1.
    int step;
    base::Phrase summary;
    base::Phrase explanation;
    std::string bytes;
    std::string errors;
    std::string player{};  // As the command line named it. Empty if it cannot be run again.
  };

  base::Phrase title;
  base::Phrase result;
  std::string unit;  // What a step is called, such as "ply".
  std::uint64_t seed = 0;
  std::vector<Player> players{};
  std::vector<Fault> faults{};

  // Makes `data`, which has the stage's keys and any facts of its own, a Game of
  // replays/viewer/shell/model.js, but for its steps. Throws std::invalid_argument if
  // the request is for a seat that the game does not have.
  void add_to(base::Json& data, const Request& request) const;
};

// The command that runs the player in that seat, from 1, again.
[[nodiscard]] std::string rerun_command(const Request& request, int seat,
                                        const std::string& player);

// A Message of that file. `text` is printable.
void write_message(base::JsonWriter& out, int seat, std::string_view kind, std::string_view text);

}  // namespace view
