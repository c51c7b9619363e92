#include "referee/castle/study/cursor.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "player/castle/hands.h"
#include "referee/study/row.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"

namespace castle {
namespace {

constexpr study::Measure kExits{"defeats", "Games that ended for it without a rescue"};
constexpr study::Measure kTurns{"turns", "Turns that led to no new room"};

base::Json item_json(const Item& item) {
  base::Json json{{"kind", name_of(item.kind)}};
  if (item.kind == ItemKind::Paper) json["text"] = item.text;
  if (item.has_value()) json.update({{"style", item.text}, {"value", item.value}});
  return json;
}

base::Json room_json(const RoomView& room) {
  base::Json json{{"purpose", room.purpose}, {"characteristics", room.characteristics}};
  for (const char* list : {"characters", "items", "exits"}) json[list] = base::Json::array();
  for (const Character& one : room.characters) {
    json["characters"].push_back(
        {{"species", name_of(one.species)}, {"description", one.description}});
  }
  for (const Item& item : room.items) json["items"].push_back(item_json(item));
  for (const Direction exit : room.exits) json["exits"].push_back(name_of(exit));
  return json;
}

class TurnCursor final : public study::Cursor {
 public:
  explicit TurnCursor(Replay replay)
      : replay_(std::make_shared<const Replay>(std::move(replay))),
        game_(replay_->opening()),
        visitors_(replay_->castle.rooms.size()) {}

  std::unique_ptr<Cursor> clone() const override { return std::make_unique<TurnCursor>(*this); }

  std::vector<study::Player> players() const override {
    std::vector<study::Player> players;
    for (const Entrant& entrant : replay_->players) players.push_back({entrant.name, entrant.spec});
    return players;
  }

  std::int64_t choices_left() const override { return std::ssize(replay_->turns) - index_; }

  void advance() override {
    if (peon().room >= 0) visitors_[peon().room] |= seat_bit(turn().seat);
    Turn taken = turn();
    take_turn(game_, taken);
    ++index_;
  }

  int ply() const override { return index_ + 1; }
  int seat() const override { return turn().seat + 1; }
  bool is_given() const override { return index_ < replay_->given_turns; }

  bool write_row(study::Row& out, std::uint64_t /*nodes*/) const override {
    const Result& result = replay_->result;
    base::Json row{{"round", turn().round},
                   {"microseconds", turn().time.count()},
                   {"reason", name_of(result.standings[turn().seat].fate)}};
    if (turn().action) row["move"] = move_text(*turn().action);
    if (!turn().fault.empty()) row["fault"] = turn().fault;
    if (!result.interrupted) row["score"] = result.rescuer ? 1 : 0;
    if (peon().room >= 0) row["room"] = peon().room;
    const Prompt prompt = game_.prompt(turn().seat);
    const auto* room = std::get_if<RoomView>(&prompt);
    row["knowledge"] = {{"room", room != nullptr ? room_json(*room) : base::Json()},
                        {"held", peon().held ? item_json(*peon().held) : base::Json()}};
    out.take_rest(row);
    return true;
  }

  std::vector<study::Loss> losses(std::uint64_t /*nodes*/) const override {
    std::vector<study::Loss> losses;
    if (const char* kind = waste()) {
      const char* phase = peon().holds(ItemKind::Frog) ? "escape" : "search";
      losses.push_back({seat(), &kTurns, 1, phase, "", kind});
    }
    if (index_ + 1 < std::ssize(replay_->turns)) return losses;
    const std::vector<Standing>& standings = replay_->result.standings;
    for (int own = 0; own < std::ssize(standings); ++own) {
      if (standings[own].fate < Fate::RoundLimit || left_while_given(own)) continue;
      losses.push_back({own + 1, &kExits, 1, "", "", name_of(standings[own].fate)});
    }
    return losses;
  }

  std::string forfeit() const override { return forfeit_of(turn()); }

  // Without the players' commands and logs: a file of puzzles gets shared.
  std::optional<study::Puzzle> forfeit_puzzle() const override {
    Replay position{replay_->castle,
                    replay_->players,
                    replay_->options,
                    replay_->seed,
                    {replay_->turns.begin(), replay_->turns.begin() + index_},
                    result_of(game_),
                    index_};
    for (Entrant& entrant : position.players) entrant.spec.clear();
    std::string identity = base::to_line(to_json(position.castle)) + std::to_string(position.seed);
    for (Turn& earlier : position.turns) {
      earlier.errors.clear();
      earlier.time = {};
      identity += std::to_string(earlier.seat) + earlier.said;
    }
    return study::Puzzle{base::to_line(to_json(position)), identity, forfeit(), turn().said};
  }

 private:
  [[nodiscard]] const Turn& turn() const { return replay_->turns[index_]; }
  [[nodiscard]] const Being& peon() const { return game_.world().beings[turn().seat]; }

  [[nodiscard]] bool left_while_given(int own) const {
    return std::none_of(replay_->turns.begin() + replay_->given_turns, replay_->turns.end(),
                        [&](const Turn& later) { return later.seat == own; });
  }

  // Null for a turn that got the player on.
  [[nodiscard]] const char* waste() const {
    if (turn().removal) return nullptr;
    if (!turn().action) return "ignored message";
    const Action& action = *turn().action;
    if (action.verb == Verb::Stop || action == Action::grasp({ItemKind::Frog})) return nullptr;
    if (action.verb == Verb::Assault) return "assault";
    if (action.verb != Verb::Exit && action.verb != Verb::Enter) return "items and notes";
    const Prompt prompt = game_.prompt(turn().seat);
    const auto* room = std::get_if<RoomView>(&prompt);
    if (room != nullptr && has_frog(*room)) return "left the frog behind";
    if (turn().room == kOutside && !peon().holds(ItemKind::Frog))
      return "went out without the frog";
    const bool is_known = turn().room >= 0 && (visitors_[turn().room] & seat_bit(turn().seat)) != 0;
    return is_known ? "back to a known room" : nullptr;
  }

  std::shared_ptr<const Replay> replay_;
  Game game_;
  std::vector<Seats> visitors_;  // Of each room.
  int index_ = 0;
};

}  // namespace

std::unique_ptr<study::Cursor> cursor_of(Replay replay) {
  return std::make_unique<TurnCursor>(std::move(replay));
}

std::vector<std::string> row_columns() {
  return {"round", "move", "fault", "microseconds", "score", "reason", "room", "knowledge"};
}

std::vector<const study::Measure*> loss_measures() { return {&kExits, &kTurns}; }

std::string move_text(const Action& action) { return collapse_space(to_xml(action)); }

std::string forfeit_of(const Turn& turn) {
  if (turn.removal) return is_removal(*turn.removal) ? name_of(*turn.removal) : "";
  return turn.action ? "" : "ignored-message";
}

}  // namespace castle
