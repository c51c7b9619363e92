#include "replays/castle/verdict_text.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <tuple>

#include "base/text.h"

namespace castle {
namespace {

// Copies of a player are named "play670 #2" or "play670#2".
std::string without_copy_number(const std::string& name) {
  const std::size_t mark = name.find_last_not_of("0123456789");
  if (mark == 0 || mark >= name.size() - 1 || name[mark] != '#') return name;
  return name.substr(0, name[mark - 1] == ' ' ? mark - 1 : mark);
}

}  // namespace

namespace {

base::Phrase player_phrase(const Replay& replay, int seat) {
  return base::phrase("Player {0} ({1})", seat + 1, base::printable(replay.players[seat].name));
}

}  // namespace

std::string player_text(const Replay& replay, int seat) {
  return player_phrase(replay, seat).english();
}

std::string team_label(const Team& team) {
  std::string label;
  for (auto first = team.begin(), last = first; first != team.end(); first = last) {
    const std::string name = without_copy_number(first->name);
    last = std::find_if(first, team.end(), [&](const Entrant& one) {
      return one.spec != first->spec || without_copy_number(one.name) != name;
    });
    if (!label.empty()) label += " + ";
    label += last - first == 1 ? first->name : std::to_string(last - first) + " x " + name;
  }
  return label;
}

base::Phrase verdict_of(const Replay& replay) {
  using base::phrase;
  const Result& result = replay.result;
  const int round = result.rounds;
  if (result.interrupted) return phrase("The game was interrupted in round {0}.", round);
  if (result.rescuer) {
    return phrase("{0} rescued the frog in round {1}.", player_phrase(replay, *result.rescuer),
                  round);
  }
  if (!replay.turns.empty() && replay.turns.back().removal == Fate::RoundLimit)
    return phrase("The frog was not rescued: the replay was full in round {0}.", round);
  const bool at_limit =
      std::any_of(result.standings.begin(), result.standings.end(),
                  [](const Standing& own) { return own.fate == Fate::RoundLimit; });
  return phrase(at_limit ? "The frog was not rescued: round {0} was the last."
                         : "The frog was not rescued: no player was left after round {0}.",
                round);
}

std::string headline(const Replay& replay) { return verdict_of(replay).english(); }

void require_seat(const Replay& replay, int seat) {
  if (seat <= std::ssize(replay.players)) return;
  throw std::invalid_argument("--seat: this game's last seat is " +
                              std::to_string(replay.players.size()));
}

std::vector<int> ranking(const Result& result) {
  std::vector<int> seats(result.standings.size());
  std::iota(seats.begin(), seats.end(), 0);
  const auto merit = [&](int seat) {
    const Standing& own = result.standings[seat];
    return std::tuple(seat == result.rescuer, own.fate == Fate::Rescued, own.treasure);
  };
  std::stable_sort(seats.begin(), seats.end(), [&](int a, int b) { return merit(a) > merit(b); });
  return seats;
}

std::vector<std::size_t> removal_turns(const Replay& replay) {
  std::vector<std::size_t> turns;
  Seats seen = 0;
  for (std::size_t i = replay.turns.size(); i-- > 0;) {
    const int seat = replay.turns[i].seat;
    const bool is_last = (std::exchange(seen, seen | seat_bit(seat)) & seat_bit(seat)) == 0;
    if (is_last && is_removal(replay.result.standings[seat].fate)) turns.insert(turns.begin(), i);
  }
  return turns;
}

base::Phrase removal_summary(const Replay& replay, std::size_t turn) {
  const Turn& last = replay.turns[turn];
  return base::phrase("{0} was removed in round {1}: {2}.", player_phrase(replay, last.seat),
                      last.round, base::term(name_of(replay.result.standings[last.seat].fate)));
}

std::string explain_removal(const Replay& replay, std::size_t turn) {
  const Turn& last = replay.turns[turn];
  const Fate fate = replay.result.standings[last.seat].fate;
  std::string text = removal_summary(replay, turn).english() +
                     "\n  The cause: " + base::printable(last.fault) + "\n";
  if (!last.said.empty()) text += "  It sent " + base::excerpt(last.said) + "\n";
  if (fate == Fate::Deranged && !replay.options.rules.strict) {
    const Turn& before = replay.turns[turn - 1];
    text += "  Just before, it sent " + base::excerpt(before.said) + ": " +
            base::printable(before.fault) + ".\n";
  }
  if (!last.errors.empty())
    text += "  Its standard error ends:\n" + base::indented(last.errors, "    ");
  return text;
}

}  // namespace castle
