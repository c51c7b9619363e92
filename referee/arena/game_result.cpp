#include "referee/arena/game_result.h"

#include <nlohmann/json.hpp>

#include "referee/arena/run.h"

namespace arena {

std::string format_result(const GameResult& result) {
  return nlohmann::json{
      {"winner", result.winner},
      {"reason", result.reason},
      {"plies", result.plies},
      {"digest", result.digest},
      {"times", nlohmann::json::array({result.times[0].buckets(), result.times[1].buckets()})}}
      .dump();
}

GameResult parse_result(const nlohmann::json& summary) {
  GameResult result{.winner = summary.at("winner"),
                    .reason = summary.at("reason"),
                    .plies = summary.at("plies"),
                    .digest = summary.at("digest")};
  if (result.winner < 0 || result.winner > 2 || result.plies < 0) {
    throw DamagedEntry("no game ends so");
  }
  for (int seat = 0; seat < 2; ++seat) {
    for (const nlohmann::json& bucket : summary.at("times").at(seat)) {
      result.times[seat].add(bucket.at(0), bucket.at(1).get<int>());
    }
  }
  return result;
}

}  // namespace arena
