#include "referee/arena/game_result.h"

#include <climits>
#include <nlohmann/json.hpp>

#include "base/json.h"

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
  constexpr std::int64_t kLongest = std::int64_t{1} << 50;
  const std::string source = "a game's summary";
  const base::Field root(summary, source);
  GameResult result{.winner = static_cast<int>(root["winner"].integer(0, 2)),
                    .reason = root["reason"].text(),
                    .plies = static_cast<int>(root["plies"].integer(0, INT_MAX)),
                    .digest = root["digest"].text()};
  const std::vector<base::Field> seats = root["times"].items(2, 2);
  for (int seat = 0; seat < 2; ++seat) {
    for (const base::Field& bucket : seats[seat].items()) {
      const std::vector<base::Field> pair = bucket.items(2, 2);
      result.times[seat].add(pair[0].integer(0, kLongest), pair[1].integer(1, INT_MAX));
    }
  }
  return result;
}

}  // namespace arena
