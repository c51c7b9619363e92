#include "referee/arena/game_result.h"

#include <climits>

namespace arena {

std::string format_result(const GameResult& result) {
  std::string line;
  line.reserve(256);
  base::append_quoted(line += R"({"digest":)", result.digest);
  if (const std::optional<PlayedOn>& sample = result.played_on) {
    base::append_number(line += R"(,"played_on":{"microseconds":)", sample->microseconds);
    base::append_number(line += R"(,"saved_microseconds":)", sample->saved_microseconds);
    base::append_number(line += R"(,"winner":)", sample->winner);
    line += '}';
  }
  base::append_number(line += R"(,"plies":)", result.plies);
  base::append_quoted(line += R"(,"reason":)", result.reason);
  base::append_list(line, R"(,"times":[)", result.times, [&](std::string&, const MoveTimes& seat) {
    base::append_list(line, "[", seat.buckets(), [&](std::string&, const auto& bucket) {
      base::append_list(line, "[", std::array{bucket.first, bucket.second}, base::append_number);
    });
  });
  base::append_number(line += R"(,"winner":)", result.winner);
  return line + '}';
}

GameResult parse_result(const base::Field& summary) {
  constexpr std::int64_t kLongest = std::int64_t{1} << 50;
  GameResult result{.winner = static_cast<int>(summary["winner"].integer(0, 2)),
                    .reason = summary["reason"].text(),
                    .plies = static_cast<int>(summary["plies"].integer(0, INT_MAX)),
                    .digest = summary["digest"].text()};
  const base::ShortList seats = summary["times"].few_items(2, 2);
  for (int seat = 0; seat < 2; ++seat) {
    const auto add = [&times = result.times[seat]](const base::Field& bucket) {
      const base::ShortList pair = bucket.few_items(2, 2);
      times.add(pair[0].integer(0, kLongest), pair[1].integer(1, INT_MAX));
    };
    seats[seat].for_each(add, 0, base::kMostItems);
  }
  if (const auto sample = summary.find("played_on")) {
    result.played_on = {static_cast<int>((*sample)["winner"].integer(0, 2)),
                        (*sample)["microseconds"].integer(0, kLongest),
                        (*sample)["saved_microseconds"].integer(0, kLongest)};
  }
  return result;
}

}  // namespace arena
