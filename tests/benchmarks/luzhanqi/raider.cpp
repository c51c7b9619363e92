// raider KIND --go N --time/move T: flag rushes that are kept out of training, to measure against.
#include <cstdio>
#include <map>

#include "player/luzhanqi/conversation.h"
#include "player/luzhanqi/options.h"
#include "player/luzhanqi/sparring/scripted_player.h"
#include "sim/luzhanqi/dialects/dialects.h"

namespace luzhanqi {
namespace {

struct Raid {
  // Their squares, and their ranks in the same order. They set out one after another.
  std::vector<std::string_view> posts;
  std::string_view ranks;
  Bitboard shunned = 0;
  bool keeps_abreast = false;  // The first two advance by turns.
  bool saps = false;           // An engineer goes for the flag's guards as soon as it can.
};

const std::map<std::string_view, Raid>& raids() {
  constexpr Bitboard kSides = named_squares({"A7", "A8", "A9", "A10", "E7", "E8", "E9", "E10"});
  static const std::map<std::string_view, Raid> kRaids{
      {"bombers", {{"A6", "A5", "A4", "B6", "A3", "C6", "D6"}, "4BB9877"}},
      {"centre", {{"C6", "C5", "B6", "D6", "B4", "D4"}, "987766", kSides}},
      {"pincer", {{"A6", "E6", "A5", "E5", "A4", "E4"}, "987766", 0, true}},
      {"sappers", {{"E6", "E5", "E4", "E3", "D6", "C6", "B6"}, "8971117", 0, false, true}}};
  return kRaids;
}

class Raider final : public ScriptedPlayer {
 public:
  Raider(Raid raid, std::uint64_t seed) : ScriptedPlayer(seed), raid_(std::move(raid)) {}

 private:
  void place(std::vector<Placement>& placements, sim::Random& random) override {
    for (std::size_t i = 0; i < raid_.posts.size(); ++i) {
      placements.push_back({*parse_square(raid_.posts[i]), *parse_rank(raid_.ranks.substr(i, 1))});
    }
    first_guess_ = Square(random.chance(0.5) ? 1 : 3, kRows - 1);
  }

  void plan() override {
    const Arrangement& board = knowledge().arrangement();
    flag_ = likely_flag(first_guess_);
    to_flag_ = distances_to(flag_.bit(), board.occupied(kFar),
                            (board.occupied() & kCamps) | raid_.shunned);
  }

  [[nodiscard]] float score(Move move) const override {
    const Arrangement& board = knowledge().arrangement();
    const Rank rank = knowledge().own_rank_at(move.from);
    if (strands(move) || move.to.in(raid_.shunned)) return -50;
    if (raid_.saps && rank == Rank::Engineer && move.to.in(links(flag_) & board.occupied(kFar)) &&
        odds_at(move.to)[index_of(Rank::Landmine)] > 0) {
      return 40;
    }
    const int left = to_flag_[move.to.index()];
    if (left >= to_flag_[move.from.index()]) return 0;
    // The rest follow, those nearest the flag first.
    const auto place = static_cast<float>(std::min(raid_.ranks.find(symbol_of(rank)), 9UL));
    if (raid_.keeps_abreast && place < 2) return 30.0F + left;
    return (left < 2 ? 45 : 20) - place - 0.1F * left;
  }

  Raid raid_;
  Square first_guess_;
  Square flag_;
  Distances to_flag_{};
};

}  // namespace
}  // namespace luzhanqi

int main(int argc, char** argv) try {
  using namespace luzhanqi;
  if (argc < 2 || !raids().contains(argv[1])) {
    throw std::invalid_argument("name a raid: bombers, centre, pincer or sappers");
  }
  const std::vector<std::string_view> options(argv + 2, argv + argc);
  converse(std::make_unique<Raider>(raids().at(argv[1]), context_from_environment().seed),
           default_dialect(), parse_course_options(options));
} catch (const std::exception& error) {
  std::fprintf(stderr, "raider: %s\n", error.what());
  return 2;
}
