#include "referee/view/held_games.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <optional>

#include "base/text.h"
#include "base/workers.h"
#include "player/cores.h"
#include "referee/view/tally.h"

namespace view {
namespace {

using Places = std::span<const GamePlace>;

constexpr std::array kTolerances{0, 3, 4, 6, 8};
// These count the bytes of replays. A block is little to hold, and quick for a browser to unpack.
constexpr std::size_t kBlockBytes = 100'000;
constexpr std::size_t kBytesOfFewGames = 200'000;
constexpr std::size_t kSampleBytes = 30'000;
constexpr std::size_t kMostBytesDrawn = 200'000'000;

std::size_t bytes_of(Places places) {
  std::size_t bytes = 0;
  for (const GamePlace& place : places) bytes += place.bytes;
  return bytes;
}

// As many of the first as stay within `bytes`, but at least one.
Places first_within(Places places, std::size_t bytes) {
  std::size_t count = 0;
  std::size_t sum = 0;
  while (count < places.size() && ((sum += places[count].bytes) <= bytes || count == 0)) ++count;
  return places.first(count);
}

// Empty if no game could be drawn.
std::string block_of(Places places, const Drawer& draw, int tolerance, int threads = 1,
                     spdlog::level::level_enum damage = spdlog::level::warn) {
  std::vector<std::optional<viewer::PageData>> drawn(places.size());
  base::Workers(threads).for_each(places.size(), [&](std::size_t i, int /*worker*/) {
    try {
      drawn[i] = draw(places[i], tolerance);
    } catch (const base::FormatError& error) {
      spdlog::log(damage, "left out of the page: {}", base::printable(error.what()));
    }
  });
  std::map<std::int64_t, viewer::PageData> games;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (drawn[i]) games.emplace(places[i].game, std::move(*drawn[i]));
  }
  return games.empty() ? "" : viewer::game_block(games);
}

// The finest with which the games would fit in `room`, to judge by some from all over the list.
int tolerance_for(Places places, const Drawer& draw, std::size_t room, base::Workers& workers) {
  const std::size_t bytes = bytes_of(places);
  const std::size_t stride = bytes / kSampleBytes + 1;
  // So few games fit in any case, or are too large for a trial to be cheap.
  if (bytes <= kBytesOfFewGames || stride > places.size()) return 0;
  std::vector<GamePlace> sample;
  // An odd stride takes both games of pairs in turn.
  for (std::size_t i = stride / 2; i < places.size(); i += stride | 1) sample.push_back(places[i]);
  const auto fits = [&](std::size_t size) { return size * bytes <= room * bytes_of(sample); };
  std::array<std::size_t, kTolerances.size() - 1> sizes{};  // The coarsest has to do in any case.
  std::array<std::atomic<bool>, sizes.size()> is_fitting{};
  workers.for_each(sizes.size(), [&](std::size_t i, int /*worker*/) {
    if (std::find(is_fitting.begin(), is_fitting.begin() + i, true) != is_fitting.begin() + i)
      return;
    sizes[i] = block_of(sample, draw, kTolerances[i], 1, spdlog::level::debug).size();
    is_fitting[i] = fits(sizes[i]);
  });
  if (sizes[0] == sizes[1]) return 0;  // The game has no odds.
  return kTolerances[std::find(is_fitting.begin(), is_fitting.end(), true) - is_fitting.begin()];
}

}  // namespace

HeldGames hold_games(Places wanted, const Drawer& draw, std::size_t special,
                     const Drawer& draw_special, HoldingLimits limits) {
  special = std::min(special, wanted.size());
  std::vector<Places> parts{wanted.first(special)};
  const Places others = first_within(wanted.subspan(special), kMostBytesDrawn);
  for (Places rest = others; !rest.empty(); rest = rest.subspan(parts.back().size())) {
    parts.push_back(first_within(rest, kBlockBytes));
  }

  base::Workers workers(player::usable_cores());
  HeldGames held{std::vector<std::string>(parts.size()),
                 tolerance_for(others, draw, limits.usual_bytes, workers)};
  std::atomic<std::size_t> bytes = 0;
  const auto keep = [&](std::size_t part, std::string block) {
    // One that would take most of the page must not keep all the others out.
    if (block.size() > limits.most_bytes / 2) return;
    bytes += block.size();
    held.blocks[part] = std::move(block);
  };
  // A thread for each, so that the cores that one game leaves idle go to the others.
  keep(0, block_of(parts[0], draw_special, 0, std::max(static_cast<int>(special), 1)));
  Tally tally("games packed");
  tally.expect(std::ssize(others));
  const bool is_slow = bytes_of(others) > kBytesOfFewGames;
  workers.for_each(parts.size() - 1, [&](std::size_t i, int /*worker*/) {
    if (bytes > limits.most_bytes) return;
    keep(i + 1, block_of(parts[i + 1], draw, held.odds_tolerance));
    if (is_slow) tally.add_done(std::ssize(parts[i + 1]));
  });

  // Which blocks past the limit were made depends on the threads. Which are kept does not.
  std::size_t sum = 0;
  for (std::string& block : held.blocks) {
    if ((sum += block.size()) > limits.most_bytes) block.clear();
  }
  std::erase(held.blocks, "");
  return held;
}

}  // namespace view
