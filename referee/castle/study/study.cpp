#include "referee/castle/study/study.h"

#include "base/text.h"
#include "referee/castle/play_game.h"
#include "referee/castle/settings.h"
#include "referee/castle/study/cursor.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

Game game_after(const Replay& replay, const Opening& opening) {
  Game game = replay.opening();
  for (Turn turn : opening.turns) take_turn(game, turn);
  return game;
}

Replay unplayed_for(const Replay& replay, int seat, const study::Question& question) {
  // The partners choose one turn each at most.
  Replay asked{replay.castle, Team(replay.players.size(), {"a partner", "builtin:random"}),
               replay.options, replay.seed};
  asked.players[seat] = {question.player.name, question.player.spec};
  const study::Terms& terms = question.terms;
  GameOptions& options = asked.options;
  options.time_per_move = terms.time_per_move.value_or(options.time_per_move);
  options.startup = terms.startup.value_or(options.startup);
  options.margin = terms.margin.value_or(options.margin);
  options.seed_players = true;
  options.confine = terms.confine;
  return asked;
}

std::string prompt_text(const Game& game) {
  std::string prompt = to_xml(game.prompt(game.to_move()));
  prompt.pop_back();  // The blank line after it.
  return prompt;
}

std::string explain_turn(const Replay& asked, const std::string& sight) {
  const Turn& turn = asked.turns.back();
  return player_text(asked, turn.seat) + " failed at turn " + std::to_string(asked.turns.size()) +
         ": " + base::printable(turn.fault) + "\n  It was sent:\n" + base::indented(sight, "    ") +
         "  It sent " + (turn.said.empty() ? "nothing" : base::excerpt(turn.said)) + "\n" +
         (turn.errors.empty() ? ""
                              : "  Its standard error:\n" + base::indented(turn.errors, "    | "));
}

void note_last_turn(const Replay& asked, const std::string& prompt, study::Reply& reply) {
  const Turn& turn = asked.turns.back();
  if (turn.action) reply.move = move_text(*turn.action);
  reply.reason = forfeit_of(turn);
  reply.is_forfeit = !reply.reason.empty();
  if (reply.is_forfeit) reply.explanation = explain_turn(asked, prompt);
  reply.time = turn.time;
  reply.errors = turn.errors;
}

class Study final : public study::GameStudy {
 public:
  std::unique_ptr<study::Cursor> open(const base::Document& replay) const override {
    return cursor_of(read_replay(replay));
  }
  std::vector<std::string> columns(bool /*analysed*/) const override { return row_columns(); }
  std::vector<const study::Measure*> measures() const override { return loss_measures(); }

  isolation::Entrants entrants(const study::Player& player) const override {
    Settings settings;
    settings.teams = {{{player.name, player.spec}}};
    return settings.entrants();
  }

  study::Reply ask(const base::Document& document, const study::Question& question,
                   isolation::Isolation& isolation) const override {
    const Replay replay = read_replay(document);
    const Stretch stretch{opening_before(replay, question.ply), question.ply, question.terms.seed};
    const Game game = game_after(replay, stretch.opening);
    const int seat = game.to_move();
    Replay asked = unplayed_for(replay, seat, question);
    play_game(asked, true, isolation, {}, stretch);

    const std::string prompt = prompt_text(game);
    study::Reply reply{.seat = seat + 1,
                       .sight = base::printable_lines(prompt),
                       .played_by = replay.players[seat].name};
    if (question.ply <= std::ssize(replay.turns)) {
      if (const auto& action = replay.turns[question.ply - 1].action)
        reply.played = move_text(*action);
    }
    if (std::ssize(asked.turns) < question.ply) return reply;
    note_last_turn(asked, prompt, reply);
    return reply;
  }

  std::optional<study::Reply> forfeit_from_turn_before(
      const base::Document& document, const study::Question& question,
      isolation::Isolation& isolation) const override {
    const Replay replay = read_replay(document);
    const int seat = game_after(replay, opening_before(replay, question.ply)).to_move();
    int before = question.ply - 1;
    while (before > 0 && replay.turns[before - 1].seat != seat) --before;
    if (before == 0) return std::nullopt;
    // However the partners now fare, the seat's next turn comes within a round.
    const int last = before + static_cast<int>(replay.players.size());
    Replay asked = unplayed_for(replay, seat, question);
    play_game(asked, true, isolation, {},
              {opening_before(replay, before), last, question.terms.seed});

    int chosen = 0;
    for (int ply = before; ply <= std::ssize(asked.turns) && chosen < 2; ++ply) {
      if (asked.turns[ply - 1].seat != seat) continue;
      ++chosen;
      if (forfeit_of(asked.turns[ply - 1]).empty()) continue;
      const std::string prompt = prompt_text(game_after(asked, opening_before(asked, ply)));
      asked.turns.resize(ply);
      study::Reply reply{.seat = seat + 1};
      note_last_turn(asked, prompt, reply);
      return reply;
    }
    return std::nullopt;
  }
};

}  // namespace

const study::GameStudy& game_study() {
  static const Study kStudy;
  return kStudy;
}

}  // namespace castle
