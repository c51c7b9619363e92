#include "referee/luzhanqi/view/stage.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "sim/luzhanqi/message_reader.h"

namespace luzhanqi {
namespace {

using base::Json;

std::string board_data(const Replay& replay) {
  base::JsonWriter out(8192);
  out.open_object().key("squares").open_list();
  for (const Square square : Squares(kBoard)) {
    const char* kind = square.in(kCamps) ? "camp" : "post";
    out.open_object().member("column", square.column()).member("row", square.row());
    out.member("kind", square.in(kHeadquarters) ? "headquarters" : kind).key("names").open_list();
    for (const Seat seat : kSeats)
      out.value(replay.seat(seat).notation().name(seen_by(seat, square)));
    out.close_list().close_object();
  }
  for (const bool is_railroad : {false, true}) {
    out.close_list().key(is_railroad ? "railroads" : "roads").open_list();
    for (const Square square : Squares(kBoard)) {
      for (const Square next : Squares(links(square) & (square.bit() - 1))) {
        if (next.in(rail_links(square.bit())) != is_railroad) continue;
        out.open_list().value(next.index()).value(square.index()).close_list();
      }
    }
  }
  out.close_list().close_object();
  return std::move(out).text();
}

std::string ranks_data() {
  base::JsonWriter out;
  out.open_list();
  for (const Rank rank : kRanks) {
    out.open_object().member("symbol", std::string(1, symbol_of(rank)));
    out.member("name", name_of(rank)).close_object();
  }
  out.close_list();
  return std::move(out).text();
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

void set_stage(viewer::PageData& page, base::JsonWriter& start, const Replay& replay,
               std::optional<Seat> only) {
  page.add_text("board", board_data(replay));
  page.add_text("ranks", ranks_data());
  base::JsonWriter pieces;
  pieces.open_list();
  Json refused;
  start.member("outcome", "setup").key("places").open_list();
  for (Piece piece = 0; const Seat seat : kSeats) {
    const bool is_secret = only.value_or(seat) != seat;
    if (is_secret && !replay.seat(seat).setup) continue;
    const std::vector<Placement> army = army_of(replay, seat);
    for (const auto& [square, rank] : army) {
      start.open_list().value(piece++).value(seen_by(seat, square).index()).close_list();
      pieces.open_object().member("seat", number_of(seat));
      if (!is_secret) pieces.member("rank", index_of(rank));
      pieces.close_object();
    }
    if (replay.seat(seat).setup) continue;
    for (const Square square : Squares(faulty_squares(army))) {
      refused.push_back({number_of(seat), seen_by(seat, square).index()});
    }
  }
  start.close_list();
  if (!refused.empty()) start.key("refused").tree(refused);
  page.add_text("pieces", pieces.close_list().view());
}

}  // namespace luzhanqi
