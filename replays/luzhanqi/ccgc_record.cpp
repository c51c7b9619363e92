// A game record: properties such as PA[name], AA[set-up] and MA[move]RA[outcome]FA[flag], where the
// second letter, A or B, is the player. An engine writes it, with both players' moves in its own
// frame and, as it never learns the other set-up, with its own in that one's place.
#include <algorithm>
#include <map>
#include <stdexcept>

#include "base/text.h"
#include "replays/luzhanqi/ccgc_script.h"
#include "sim/luzhanqi/dialects/ccgc.h"
#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/knowledge.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

struct RecordedMove {
  Move move;  // As it is written.
  std::optional<Outcome> outcome{};
  std::optional<Square> flag{};
};

struct GameRecord {
  std::map<std::string, std::string> properties;  // But for the moves'.
  std::vector<RecordedMove> moves;

  [[nodiscard]] const std::string& at(const std::string& key) const {
    const auto found = properties.find(key);
    if (found == properties.end()) throw std::runtime_error("the record has no " + key + "[...]");
    return found->second;
  }

  // A player's first move starts in its own half, which shows the frame that it is written in.
  [[nodiscard]] Seat frame_of(Seat seat) const {
    const std::size_t first = index_of(seat);
    return first >= moves.size() || moves[first].move.from.in(rows(1, 6)) ? seat
                                                                          : opponent_of(seat);
  }
};

std::string key_for(char kind, Seat seat) { return {kind, seat == Seat::First ? 'A' : 'B'}; }

void add_property(GameRecord& record, const std::string& key, std::string_view value) {
  const auto refuse = [&](const char* what) {
    throw std::runtime_error("after " + std::to_string(record.moves.size()) + " moves, " +
                             base::excerpt(key + '[' + std::string(value) + ']') + what);
  };
  if (key == "MA" || key == "MB") {
    const auto move = ccgc_words::read_move(value);
    if (!move) refuse(" is not two squares such as G0F0");
    if (key != key_for('M', kSeats[record.moves.size() % 2])) refuse(" is out of turn");
    record.moves.push_back({move.value()});
  } else if (!record.moves.empty() && (key == "RA" || key == "RB")) {
    record.moves.back().outcome = ccgc_words::read_outcome(value);
    if (!record.moves.back().outcome) refuse(" is not an outcome from 0 to 3");
  } else if (!record.moves.empty() && (key == "FA" || key == "FB")) {
    record.moves.back().flag = ccgc_words::read_square(value);
  } else if (!record.properties.emplace(key, value).second) {
    refuse(" comes a second time; give each game its own file");
  }
}

GameRecord read_properties(std::string_view text) {
  GameRecord record;
  for (std::size_t open = text.find('['); open != text.npos; open = text.find('[')) {
    const std::size_t close = text.find(']', open);
    if (close == text.npos) throw std::runtime_error("the record ends inside a [");
    const std::string_view before = trimmed(text.substr(0, open));
    const std::string key(before.substr(before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1));
    add_property(record, key, trimmed(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return record;
}

// A set-up for the writer's opponent that fits all that the writer saw.
Setup inferred_setup(const GameRecord& record, Seat writer, const Setup& own, const Rules& rules) {
  Knowledge knowledge(writer, own, rules);
  for (const auto& [move, outcome, flag] : record.moves) {
    if (!outcome) break;
    Ply ply{knowledge.to_move(), move, *outcome};
    if (!knowledge.shown_flag(kFar)) ply.flags_shown[index_of(opponent_of(writer))] = flag;
    // That the game ended is all that EA tells: real records have EA[1] where B won.
    const Piece target = knowledge.arrangement().piece_at(move.to);
    ply.took_flag = knowledge.plies() + 1 == std::ssize(record.moves) &&
                    record.properties.contains("EA") && removes_defender(*outcome) &&
                    target != kNoPiece && contains(knowledge.possible_ranks(target), Rank::Flag);
    if (ply.took_flag && ply.outcome == Outcome::Win) ply.outcome = Outcome::Flag;
    knowledge.apply(ply);
  }
  return knowledge.deductions().witness();
}

void infer_missing_setup(const GameRecord& record, Script& script) {
  const Seat writer = record.frame_of(Seat::First);
  if (record.at("AA") != record.at("AB") || writer != record.frame_of(Seat::Second)) return;
  const auto message = ccgc_words::read_array(record.at("AA"));
  if (!message) return;
  const auto own = make_setup(message->placements);
  if (!std::holds_alternative<Setup>(own)) return;
  script.inferred = opponent_of(writer);
  const Setup setup = inferred_setup(record, writer, std::get<Setup>(own), script.rules);
  script.replies.at(2 * index_of(opponent_of(writer)) + 1).text =
      ccgc().write_message(SetupMessage{placements_of(setup)});
}

}  // namespace

Script read_ccgc_record(std::string_view text) {
  const GameRecord record = read_properties(text);
  const auto events = ccgc().read_events("START 0 " + record.at("TL") + ' ' + record.at("SL"), {});
  if (events.empty()) throw std::runtime_error("TL[...] and SL[...] must be positive numbers");
  const auto& start = std::get<Start>(events.front());
  Script script{start.rules, start.time_per_game, {}, {}};
  for (const Seat seat : kSeats) {
    script.replies.push_back({key_for('P', seat), "NAME " + record.at(key_for('P', seat))});
    script.replies.push_back({key_for('A', seat), "ARRAY " + record.at(key_for('A', seat))});
  }
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    const Seat mover = kSeats[i % 2];
    const Move written = record.moves[i].move;
    // A0A0, for no move, is the same in every frame.
    const Move move = written.from == written.to
                          ? written
                          : seen_by(mover, seen_by(record.frame_of(mover), written));
    script.replies.push_back(
        {"move " + std::to_string(i + 1), ccgc().write_message(move), record.moves[i].outcome});
  }
  infer_missing_setup(record, script);
  return script;
}

}  // namespace luzhanqi
