// The turn rules: whose turn it is, what that player sees, what its answer does, and the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/castle/messages.h"
#include "sim/castle/world.h"

namespace castle {

inline constexpr int kMostRounds = 10'000'000;

struct Rules {
  bool strict = false;  // One inappropriate message ends a player's game, not two in a row.
  int max_rounds = 0;   // 0 stands for default_max_rounds().
  Edition edition = kLatestEdition;

  bool operator==(const Rules&) const = default;
};

// Ample for a random walk, as far as the replay stays small enough to read.
[[nodiscard]] int default_max_rounds(int rooms, int players);

// How a player's game ended. The last three are the host's findings, not the rules'.
enum class Fate : std::uint8_t {
  Playing,
  Rescued,
  RoundLimit,
  Stopped,
  Killed,
  Deranged,
  Timeout,
  Crash,
  Flood
};
template <>
inline constexpr auto kNames<Fate> = std::to_array<std::string_view>({"playing", "rescued",
                                                                      "round-limit", "stopped",
                                                                      "killed", "deranged",
                                                                      "timeout", "crash", "flood"});

// Whether the player was put out for a fault of its own.
[[nodiscard]] constexpr bool is_removal(Fate fate) { return fate >= Fate::Deranged; }

struct Standing {
  Fate fate = Fate::Playing;
  std::string reason;  // The fate, as a sentence to the player.
  int moves = 0;
  std::int64_t treasure = 0;
  int mistakes = 0;

  bool operator==(const Standing&) const = default;
};

class Game {
 public:
  // The castle must be valid, and outlive the game.
  Game(const Castle& castle, int players, Rules rules, std::uint64_t seed);

  [[nodiscard]] bool is_over() const { return to_move_ < 0; }
  [[nodiscard]] int to_move() const { return to_move_; }  // A seat, from 0.
  [[nodiscard]] int round() const { return round_; }      // From 1.
  [[nodiscard]] std::optional<int> rescuer() const { return rescuer_; }
  [[nodiscard]] const Standing& standing(int seat) const { return standings_[seat]; }
  [[nodiscard]] const World& world() const { return world_; }

  // What a seat is told now: its room, that it is outside, or that its game is over.
  [[nodiscard]] Prompt prompt(int seat) const;
  // The same, in the place of an earlier prompt, whose memory it uses again.
  void update_prompt(int seat, Prompt& prompt) const;
  // Why the seat to move may not do this, if it may not.
  [[nodiscard]] std::optional<std::string> objection(const Action& action) const;

  // Each of these is a turn of the seat to move. play() takes an action that has no objection.
  void play(const Action& action);
  // An inappropriate or malformed message: the seat is asked again, or is found deranged.
  void reject(const std::string& cause);
  void expel(Fate fate, const std::string& cause);
  // Ends the game for all, as the limit on rounds does.
  void cut_short(const std::string& cause);

 private:
  void update_view(int seat, RoomView& view) const;
  void begin_turn();
  void carry_out(const Action& action);
  void leave_castle();
  void retire(int seat, Fate fate, std::string reason);
  void end_for_all(Fate fate, const std::string& reason);
  void bury_dead();
  void end_round();
  void pass_turn();

  World world_;
  Rules rules_;
  std::uint64_t seed_;
  std::vector<Standing> standings_;
  int playing_;
  int to_move_ = 0;
  int round_ = 1;
  bool warned_ = false;  // The latest message of the seat to move was inappropriate.
  std::uint64_t turns_ = 0;
  std::optional<int> rescuer_;
};

}  // namespace castle
