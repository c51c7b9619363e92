// A ply as a row of an export.
#include <cmath>
#include <nlohmann/json.hpp>

#include "referee/luzhanqi/study/moment.h"

namespace luzhanqi {
namespace {

std::string symbols_of(RankSet ranks) {
  std::string symbols;
  for (const Rank rank : kRanks) {
    if (contains(ranks, rank)) symbols += symbol_of(rank);
  }
  return symbols;
}

base::Json knowledge_json(const Knowledge& knowledge) {
  const Arrangement& board = knowledge.arrangement();
  base::Json::object_t own;
  base::Json::object_t enemy;
  base::Json::array_t fallen;
  for (Piece piece = 0; piece < kPieces; ++piece) {
    std::string ranks = symbols_of(knowledge.possible_ranks(piece));
    if (board.is_alive(piece)) {
      (side_of(piece) == kNear ? own : enemy)
          .emplace(to_string(board.square_of(piece)), std::move(ranks));
    } else if (side_of(piece) == kFar) {
      fallen.emplace_back(std::move(ranks));
    }
  }
  base::Json json;
  json["own"] = std::move(own);
  json["enemy"] = std::move(enemy);
  json["enemy_fallen"] = std::move(fallen);
  return json;
}

double in_thousandths(double chance) { return std::round(chance * 1000) / 1000; }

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

base::Json row_at(const Moment& moment, std::uint64_t nodes) {
  const MoveRecord& record = moment.record();
  const Knowledge& knowledge = moment.knowledge();
  const Result& result = moment.replay.result;
  base::Json row;
  row["move"] = to_string(moment.own(record.move));
  row["piece"] = symbols_of(only(moment.follower.position().rank_at(record.move.from)));
  row["outcome"] = name_of(record.outcome);
  row["microseconds"] = record.time.count();
  if (result.reason != Reason::Interrupted) {
    row["score"] = !result.winner ? 0.5 : result.winner == moment.mover() ? 1 : 0;
  }
  row["reason"] = name_of(result.reason);
  row["quiet_plies"] = knowledge.quiet_plies();
  base::Json& legal = row["legal_moves"];
  for (const Move move : knowledge.legal_moves()) legal.push_back(to_string(move));
  row["knowledge"] = knowledge_json(knowledge);
  row["opponent_knowledge"] =
      knowledge_json(moment.follower.analyst(opponent_of(moment.mover())).knowledge());
  if (nodes == 0) return row;

  const Advice advice = moment.advice(nodes);
  row["win_chance"] = in_thousandths(advice.win_chance);
  row["best"] = to_string(moment.own(advice.best.front().move));
  row["played_chance"] = in_thousandths(advice.played.value());
  row["loss"] = in_thousandths(advice.loss());
  if (const auto judgement = advice.judgement()) row["judgement"] = judgement->name;
  return row;
}

}  // namespace luzhanqi
