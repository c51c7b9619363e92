// The twelve kinds of piece, and sets of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace luzhanqi {

enum class Rank : std::uint8_t {
  Flag,
  Landmine,
  Bomb,
  Engineer,
  Lieutenant,
  Captain,
  Major,
  Colonel,
  Brigadier,
  MajorGeneral,
  General,
  FieldMarshal,
};

inline constexpr int kRankCount = 12;
inline constexpr int kArmySize = 25;
// How many of each rank an army has.
inline constexpr std::array<int, kRankCount> kArmyCounts{1, 3, 2, 3, 3, 3, 2, 2, 2, 2, 1, 1};
inline constexpr std::string_view kRankSymbols = "FLB123456789";

inline constexpr auto kRanks = [] {
  std::array<Rank, kRankCount> ranks{};
  for (int i = 0; i < kRankCount; ++i) ranks[i] = static_cast<Rank>(i);
  return ranks;
}();

[[nodiscard]] constexpr int index_of(Rank rank) { return static_cast<int>(rank); }
[[nodiscard]] constexpr char symbol_of(Rank rank) { return kRankSymbols[index_of(rank)]; }
[[nodiscard]] constexpr bool is_mobile(Rank rank) { return rank > Rank::Landmine; }

[[nodiscard]] constexpr std::string_view name_of(Rank rank) {
  constexpr std::array<std::string_view, kRankCount> kNames{
      "flag",  "landmine", "bomb",      "engineer",      "lieutenant", "captain",
      "major", "colonel",  "brigadier", "major general", "general",    "field marshal"};
  return kNames[index_of(rank)];
}

[[nodiscard]] constexpr std::optional<Rank> parse_rank(std::string_view symbol) {
  const auto index = symbol.size() == 1 ? kRankSymbols.find(symbol) : std::string_view::npos;
  if (index == std::string_view::npos) return std::nullopt;
  return kRanks[index];
}

// One bit a rank.
using RankSet = std::uint16_t;

inline constexpr RankSet kAllRanks = (1 << kRankCount) - 1;

[[nodiscard]] constexpr RankSet only(Rank rank) { return 1 << index_of(rank); }
[[nodiscard]] constexpr RankSet all_but(Rank rank) { return kAllRanks & ~only(rank); }
[[nodiscard]] constexpr bool contains(RankSet set, Rank rank) { return (set & only(rank)) != 0; }

// only() as a table, with which the compiler can test several ranks at once.
inline constexpr auto kRankBits = [] {
  std::array<int, kRankCount> bits{};
  for (const Rank rank : kRanks) bits[index_of(rank)] = only(rank);
  return bits;
}();

inline constexpr RankSet kMobileRanks = all_but(Rank::Flag) & all_but(Rank::Landmine);

}  // namespace luzhanqi
