#include "referee/arena/game_result.h"

#include <climits>

#include "base/json_writer.h"

namespace arena {

std::string format_result(const GameResult& result) {
  base::JsonWriter out;
  out.open_object().member("digest", result.digest);
  if (const std::optional<PlayedOn>& sample = result.played_on) {
    out.key("played_on").open_object().member("microseconds", sample->microseconds);
    out.member("saved_microseconds", sample->saved_microseconds);
    out.member("winner", sample->winner).close_object();
  }
  out.member("plies", result.plies).member("reason", result.reason).key("times").open_list();
  for (const MoveTimes& seat : result.times) {
    out.open_list();
    for (const auto& [time, count] : seat.buckets()) {
      out.open_list().value(time).value(count).close_list();
    }
    out.close_list();
  }
  out.close_list().member("winner", result.winner).close_object();
  return std::move(out).text();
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
