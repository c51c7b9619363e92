#include "referee/luzhanqi/view/stage.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "referee/luzhanqi/view/follower.h"
#include "sim/luzhanqi/message_reader.h"

namespace luzhanqi {
namespace {

using base::Json;

Json board_data(const Replay& replay) {
  const auto name = [&](Seat seat, Square square) {
    return replay.seat(seat).notation().name(seen_by(seat, square));
  };
  Json board;
  for (const Square square : Squares(kBoard)) {
    const char* kind = square.in(kCamps) ? "camp" : "post";
    board["squares"].push_back(
        {{"column", square.column()},
         {"row", square.row()},
         {"kind", square.in(kHeadquarters) ? "headquarters" : kind},
         {"names", Json::array({name(Seat::First, square), name(Seat::Second, square)})}});
    for (const Square next : Squares(links(square) & (square.bit() - 1))) {
      board[next.in(rail_links(square.bit())) ? "railroads" : "roads"].push_back(
          {next.index(), square.index()});
    }
  }
  return board;
}

// A seat's army, or the one that it tried to field.
std::vector<Placement> army_of(const Replay& replay, Seat seat) {
  if (const auto& setup = replay.seat(seat).setup) return placements_of(*setup);
  for (const Fault& fault : replay.faults) {
    if (fault.seat != seat || fault.reason != Reason::IllegalSetup) continue;
    const auto received = first_received(fault.received, *replay.seat(seat).dialect);
    auto army = std::get<SetupMessage>(received.value().message.value()).placements;
    army.resize(std::min<std::size_t>(army.size(), kSquares));
    return army;
  }
  return {};
}

// The squares, in the owner's frame, for which the rules refuse an army.
Bitboard faulty_squares(std::span<const Placement> army) {
  Bitboard empty = kHome;
  auto spare = kArmyCounts;
  for (std::size_t count = 1; count <= army.size(); ++count) {
    const auto [square, rank] = army[count - 1];
    // Part of an army is refused for its numbers too, but only a misplacement names a square.
    const auto ruling = make_setup(army.first(count));
    const auto* fault = std::get_if<SetupFault>(&ruling);
    if (fault != nullptr && fault->rule.find(to_string(square)) != std::string::npos) {
      return square.bit();
    }
    empty &= ~square.bit();
    --spare[index_of(rank)];
  }
  Bitboard surplus = 0;
  for (const auto& [square, rank] : army) {
    if (spare[index_of(rank)] < 0) surplus |= square.bit();
  }
  return army.empty() ? 0 : empty | surplus;
}

Json path_data(Move move, const Arrangement& pieces) {
  Json squares;
  for (const Square square : path_of(move, pieces.occupied())) squares.push_back(square.index());
  return squares;
}

double percent_of(float chance) { return std::round(chance * 1000.0) / 10; }

}  // namespace

Json advice_data(const Advice& advice, const Arrangement& pieces) {
  Json data{{"chance", percent_of(advice.win_chance)}, {"best", Json::array()}};
  for (const auto& [move, win_chance] : advice.best) {
    data["best"].push_back({{"path", path_data(move, pieces)}, {"value", percent_of(win_chance)}});
  }
  if (advice.played) data["played"] = percent_of(*advice.played);
  if (const auto judgement = advice.judgement()) {
    data["judgement"] = {{"mark", judgement->mark}, {"name", judgement->name}};
  }
  return data;
}

namespace {

// Tells each ply as the changes that it made.
class Narrator {
 public:
  Narrator(const Replay& replay, std::optional<Seat> only) : follower_(replay), only_(only) {}

  [[nodiscard]] const Arrangement& pieces() const { return follower_.position().arrangement(); }

  Json next_move() {
    const Arrangement before = pieces();
    const Ply ply = follower_.advance();
    Json data{{"outcome", name_of(ply.outcome)},
              {"path", path_data(ply.move, before)},
              {"piece", before.piece_at(ply.move.from)}};
    if (ply.outcome != Outcome::Move) data["target"] = before.piece_at(ply.move.to);
    for (const Square square : {ply.move.from, ply.move.to}) {
      const Piece piece = before.piece_at(square);
      if (piece == kNoPiece) continue;
      const Json place =
          pieces().is_alive(piece) ? Json(pieces().square_of(piece).index()) : Json();
      data["places"].push_back({piece, place});
    }
    for (const auto& flag : ply.flags_shown) {
      if (flag) data["flags"].push_back(before.piece_at(*flag));
    }
    add_odds(data);
    return data;
  }

  void add_odds(Json& ply) {
    for (const Seat seat : kSeats) {
      if (only_.value_or(seat) != seat) continue;
      const Analyst& analyst = follower_.analyst(seat);
      const ArmyOdds odds = analyst.odds();
      for (int slot = 0; slot < kArmySize; ++slot) {
        const Piece piece = index_of(opponent_of(seat)) * kArmySize + slot;
        const Percentages now =
            percentages_of(odds[slot], analyst.knowledge().deductions().possible(slot));
        if (now == std::exchange(told_[piece], now)) continue;
        // Without their ".0", whole numbers take half the room.
        Json::array_t row;
        row.reserve(now.size());
        for (const double percent : now) {
          row.push_back(percent == std::floor(percent) ? Json(std::lround(percent))
                                                       : Json(percent));
        }
        ply["odds"].push_back({piece, std::move(row)});
      }
    }
  }

 private:
  Follower follower_;
  std::optional<Seat> only_;
  std::array<Percentages, kPieces> told_{};
};

void narrate(Json& plies, const Replay& replay, const Analysis& analysis,
             std::optional<Seat> only) {
  Narrator narrator(replay, only);
  narrator.add_odds(plies[0]);
  const std::size_t turns = replay.moves.size() + replay.faults.size();
  for (std::size_t turn = 0; turn < turns; ++turn) {
    Json& ply = plies.emplace_back(Json::object());
    if (turn < analysis.size() && !analysis[turn].best.empty())
      ply["advice"] = advice_data(analysis[turn], narrator.pieces());
    if (turn < replay.moves.size()) {
      ply.update(narrator.next_move());
      continue;
    }
    const Fault& fault = replay.faults.front();
    ply["outcome"] = is_forfeit(fault.reason) ? "forfeit" : "resignation";
    if (fault.attempt && only.value_or(fault.seat) == fault.seat)
      ply["path"] = {fault.attempt->from.index(), fault.attempt->to.index()};
  }
}

}  // namespace

Percentages percentages_of(const RankOdds& odds, RankSet possible) {
  Percentages percentages{};
  for (const Rank rank : kRanks) {
    if (!contains(possible, rank)) continue;
    const double percent = std::clamp(std::round(odds[index_of(rank)] * 100.0), 0.1, 99.9);
    percentages[index_of(rank)] = possible == only(rank) ? 100 : percent;
  }
  return percentages;
}

Json stage_data(const Replay& replay, const Analysis& analysis, std::optional<Seat> only) {
  Json data{{"board", board_data(replay)}, {"pieces", Json::array()}};
  for (const Rank rank : kRanks) {
    data["ranks"].push_back({{"symbol", std::string(1, symbol_of(rank))}, {"name", name_of(rank)}});
  }
  Json start{{"outcome", "setup"}};
  for (const Seat seat : kSeats) {
    const bool is_secret = only.value_or(seat) != seat;
    if (is_secret && !replay.seat(seat).setup) continue;
    const std::vector<Placement> army = army_of(replay, seat);
    for (const auto& [square, rank] : army) {
      start["places"].push_back({data["pieces"].size(), seen_by(seat, square).index()});
      Json& piece = data["pieces"].emplace_back(Json{{"seat", number_of(seat)}});
      if (!is_secret) piece["rank"] = index_of(rank);
    }
    if (replay.seat(seat).setup) continue;
    for (const Square square : Squares(faulty_squares(army))) {
      start["refused"].push_back({number_of(seat), seen_by(seat, square).index()});
    }
  }
  data["plies"].push_back(std::move(start));
  if (replay.began()) narrate(data["plies"], replay, analysis, only);
  if (!analysis.empty()) data["analysis"]["mistakes"] = biggest_mistakes(analysis);
  return data;
}

}  // namespace luzhanqi
