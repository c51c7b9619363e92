// A ply as a row of an export.
#include <bit>
#include <cmath>

#include "referee/luzhanqi/study/moment.h"
#include "referee/study/row.h"

namespace luzhanqi {
namespace {

void write_symbols(base::JsonWriter& out, RankSet ranks) {
  out.plain(kRankCount, [&](char* text) {
    for (unsigned rest = ranks; rest != 0; rest &= rest - 1)
      *text++ = kRankSymbols[std::countr_zero(rest)];
    return text;
  });
}

void write_move_name(base::JsonWriter& out, Move move) {
  out.plain(kLongestMoveName, [&](char* text) { return write_name(move, text); });
}

void write_knowledge(base::JsonWriter& out, const Knowledge& knowledge) {
  const Arrangement& board = knowledge.arrangement();
  out.open_object();
  for (const int side : {kNear, kFar}) {
    out.key(side == kNear ? "own" : "enemy").open_object();
    for (const Square square : Squares(board.occupied(side))) {
      out.plain(kLongestSquareName, [&](char* text) { return write_name(square, text); });
      write_symbols(out.as_key(), knowledge.possible_ranks(board.piece_at(square)));
    }
    out.close_object();
  }
  out.key("enemy_fallen").open_list();
  for (Piece piece = kArmySize; piece < kPieces; ++piece) {
    if (!board.is_alive(piece)) write_symbols(out, knowledge.possible_ranks(piece));
  }
  out.close_list().close_object();
}

double in_thousandths(double chance) { return std::round(chance * 1000) / 1000; }

void write_advice(study::Row& row, const Moment& moment, std::uint64_t nodes) {
  const Advice advice = moment.advice(nodes);
  row.next().value(in_thousandths(advice.win_chance));
  write_move_name(row.next(), moment.own(advice.best.front().move));
  row.next().value(in_thousandths(advice.played.value()));
  row.next().value(in_thousandths(advice.loss()));
  if (const auto judgement = advice.judgement()) row.next().value(judgement->name);
}

}  // namespace

std::vector<std::string> row_columns(bool analysed) {
  std::vector<std::string> columns{"move",  "piece",  "outcome",    "microseconds",
                                   "score", "reason", "quiet_plies"};
  if (analysed) {
    columns.insert(columns.end(), {"win_chance", "best", "played_chance", "loss", "judgement"});
  }
  columns.insert(columns.end(), {"legal_moves", "knowledge", "opponent_knowledge"});
  return columns;
}

void write_row_at(study::Row& row, const Moment& moment, std::uint64_t nodes) {
  const MoveRecord& record = moment.record();
  const Knowledge& knowledge = moment.knowledge();
  const auto [winner, reason] = moment.replay.result;
  write_move_name(row.next(), moment.own(record.move));
  write_symbols(row.next(), only(moment.follower.position().rank_at(record.move.from)));
  row.next().value(name_of(record.outcome));
  row.next().value(record.time.count());
  const char* score = !winner ? "0.5" : winner == moment.mover() ? "1.0" : "0.0";
  row.next().raw(reason == Reason::Interrupted ? "null" : score);
  row.next().value(name_of(reason));
  row.next().value(knowledge.quiet_plies());
  if (nodes > 0) write_advice(row, moment, nodes);
  base::JsonWriter& legal = row.skip_to("legal_moves").open_list();
  for (const Move move : knowledge.legal_moves()) write_move_name(legal, move);
  legal.close_list();
  write_knowledge(row.next(), knowledge);
  write_knowledge(row.next(), moment.follower.knowledge(opponent_of(moment.mover())));
}

}  // namespace luzhanqi
