#include "referee/luzhanqi/check/hunt/hunter.h"

#include <algorithm>
#include <limits>

namespace check {
namespace {

using namespace luzhanqi;

// All scores are in the units of this table, which is in the order of Rank.
constexpr std::array<double, kRankCount> kWorth{0, 0, 110, 15, 20, 30, 45, 65, 90, 130, 200, 320};
constexpr double kBounty = 70;  // For any piece of the player's that can move.
constexpr double kMineWorth = 25;
constexpr double kNeeded = 1500;  // For a piece without which the aim is out of reach.
constexpr double kDecisive = 20'000;
constexpr double kRisk = 0.7;  // The player cannot see which of its attacks is best.
constexpr double kRut = 12;
constexpr int kFarthest = 12;

// How near a position is to an aim, when the examiner has just moved.
class Outlook {
 public:
  Outlook(const Position& position, Aim aim)
      : position_(position),
        aim_(aim),
        player_(position.to_move()),
        theirs_(position.arrangement().occupied(index_of(player_))),
        ours_(position.arrangement().occupied() & ~theirs_) {
    for (const Square square : Squares(ours_ | theirs_)) {
      ranks_[index_of(position.rank_at(square))] |= square.bit();
    }
  }

  [[nodiscard]] double score() const { return material() + replies() + pursuit() + safety(); }
  [[nodiscard]] bool has_hunt() const { return hunters() != 0 && quarry() != 0; }

 private:
  [[nodiscard]] Bitboard all(Rank rank) const { return ranks_[index_of(rank)]; }
  [[nodiscard]] Bitboard mobile() const {
    return ~(all(Rank::Flag) | all(Rank::Landmine) | kHeadquarters);
  }

  // The examiner's pieces that can bring the reveal about, and the player's that they must meet.
  [[nodiscard]] Bitboard hunters() const {
    if (aim_ == Aim::LastMove) return 0;
    const Bitboard marshal = aim_ == Aim::PlayersFlag ? 0 : all(Rank::FieldMarshal);
    const Bitboard bombs = aim_ == Aim::PlayersFlag || aim_ == Aim::Bait ? all(Rank::Bomb) : 0;
    return (marshal | bombs) & ours_ & mobile();
  }
  [[nodiscard]] Bitboard quarry() const {
    if (aim_ == Aim::LastMove) return 0;
    if (aim_ == Aim::ExaminersFlag) return (all(Rank::Bomb) | all(Rank::Landmine)) & theirs_;
    return all(Rank::FieldMarshal) & theirs_;
  }

  [[nodiscard]] double worth(Square square) const {
    const Rank rank = position_.rank_at(square);
    const double usual = rank == Rank::Landmine ? kMineWorth : kWorth[index_of(rank)];
    if (square.in(ours_)) {
      if (square.in(hunters())) return kNeeded / count_of(hunters());
      return square.in(kHeadquarters) ? 0 : usual;
    }
    if (square.in(quarry())) return -kNeeded / count_of(quarry());
    if (square.in(mobile())) return kBounty + usual;
    return rank == Rank::Landmine ? usual : 0;
  }

  [[nodiscard]] double material() const {
    double sum = 0;
    for (const Square square : Squares(ours_ & mobile() & ~hunters())) sum += worth(square);
    for (const Square square : Squares(theirs_ & ~quarry())) sum -= worth(square);
    return sum + (has_hunt() ? kNeeded + 100 * count_of(hunters()) : 0);
  }

  // What the examiner gains if the player makes this attack.
  [[nodiscard]] double gain_from(Move attack) const {
    const Ply ply = Position(position_).play(attack);
    if (ply.took_flag) return -kDecisive / 2;
    if (is_reveal_for(aim_, ply, player_)) return kNeeded;
    return (removes_attacker(ply.outcome) ? worth(attack.from) : 0) -
           (removes_defender(ply.outcome) ? worth(attack.to) : 0);
  }

  // The player's best attack counts against the examiner, and so does room to run in.
  [[nodiscard]] double replies() const {
    const Moves moves = position_.legal_moves();
    if (moves.empty()) return aim_ == Aim::LastMove ? kDecisive : -kDecisive / 2;
    double worst = 0;
    double baited = 0;
    double room = 0;
    for (const Move move : moves) {
      if (!move.to.in(ours_)) {
        room += move.to.in(kCamps) ? 4 : 1;
        continue;
      }
      const double gain = gain_from(move);
      worst = std::min(worst, gain);
      if (aim_ == Aim::Bait && gain == kNeeded) baited = 400;
    }
    return kRisk * worst + baited - 3 * room / count_of(theirs_ & mobile());
  }

  // Whether some piece of the examiner's could remove one of this rank from the square.
  [[nodiscard]] bool is_guarded(Square square, Rank intruder) const {
    const Bitboard near = straight_reach(square, ours_ | theirs_) & ours_ & mobile();
    for (const Square guard : Squares(near)) {
      if (removes_defender(position_.fights()(position_.rank_at(guard), intruder))) return true;
    }
    return false;
  }

  // A piece next to the flag must be taken at once, so each that could get there needs a guard.
  [[nodiscard]] double safety() const {
    const Bitboard doors = links_from_any(all(Rank::Flag) & ours_);
    double sum = 0;
    for (const Square from : Squares(theirs_ & mobile())) {
      const Rank rank = position_.rank_at(from);
      const auto moves = distances(from, ~theirs_ & ~(ours_ & (kCamps | all(Rank::Landmine))));
      double danger = 0;
      for (const Square door : Squares(doors)) {
        if (moves[door.index()] > 3) continue;
        const bool is_mined = door.in(all(Rank::Landmine));
        const double weight = is_mined ? 60 : is_guarded(door, rank) ? 20 : 900;
        danger = std::max(danger, weight / (1 << (2 * moves[door.index()] - 2)));
      }
      sum -= danger;
    }
    return sum;
  }

  // The player's pieces that one of this rank beats, or is well traded for.
  [[nodiscard]] Bitboard prey_of(Square from) const {
    const Rank rank = position_.rank_at(from);
    Bitboard prey = 0;
    for (const Square square : Squares(theirs_ & ~kHeadquarters & ~quarry())) {
      const Outcome outcome = position_.fights()(rank, position_.rank_at(square));
      if (outcome == Outcome::Win || (outcome == Outcome::Tie && worth(square) > worth(from))) {
        prey |= square.bit();
      }
    }
    return prey;
  }

  // The moves from `from` to each square, through the `passable` ones; kFarthest where there is
  // no way.
  [[nodiscard]] std::array<int, kSquares> distances(Square from, Bitboard passable) const {
    std::array<int, kSquares> moves{};
    moves.fill(kFarthest);
    Bitboard seen = from.bit();
    Bitboard front = seen;
    for (int step = 1; step < kFarthest && front != 0; ++step) {
      front = straight_reach_from_any(front, (ours_ | theirs_) & ~from.bit()) & ~seen;
      seen |= front;
      for (const Square square : Squares(front)) moves[square.index()] = step;
      front &= passable & ~kHeadquarters;
    }
    return moves;
  }

  // Each piece of the player's should have a stronger one near it, and each hunter its quarry.
  [[nodiscard]] double pursuit() const {
    const Bitboard empty = ~(ours_ | theirs_);
    std::array<double, kSquares> pressure{};
    double sum = 0;
    for (const Square from : Squares(ours_ & mobile())) {
      const Bitboard prey = prey_of(from);
      const auto moves = distances(from, empty | (prey & ~kCamps));
      int nearest = kFarthest;
      for (const Square square : Squares(prey)) {
        const int distance = moves[square.index()];
        const double reach = (square.in(kCamps) ? 0.1 : 0.3) * worth(square) / (distance + 1);
        pressure[square.index()] = std::max(pressure[square.index()], reach);
        if (square.in(mobile())) nearest = std::min(nearest, distance);
      }
      sum -= 0.7 * nearest;
      if (from.in(hunters())) sum -= 12 * way_to_quarry(from, moves);
    }
    for (const Square square : Squares(theirs_)) sum += pressure[square.index()];
    return sum;
  }

  // Where the way is blocked, a hunter still draws near to wait for it to be cleared.
  [[nodiscard]] int way_to_quarry(Square from, const std::array<int, kSquares>& open) const {
    const auto blocked = distances(from, kBoard);
    int least = 2 * kFarthest;
    for (const Square square : Squares(quarry())) {
      const int way = std::min(open[square.index()], blocked[square.index()] + 3);
      least = std::min(least, way + blocked[square.index()] + (square.in(kCamps) ? 2 : 0));
    }
    return least;
  }

  const Position& position_;
  Aim aim_;
  Seat player_;
  Bitboard theirs_;
  Bitboard ours_;
  std::array<Bitboard, kRankCount> ranks_{};
};

double merit_of(Move move, Position position, Aim aim) {
  const Ply ply = position.play(move);
  if (ply.took_flag) return -2 * kDecisive;
  if (aim == Aim::Peace) return ply.outcome == Outcome::Move ? 0 : -kDecisive;
  if (is_reveal_for(aim, ply, position.to_move())) return kDecisive;
  return Outlook(position, aim).score();
}

}  // namespace

bool is_reveal_for(Aim aim, const Ply& ply, Seat player) {
  const bool players = ply.flags_shown[index_of(player)].has_value();
  const bool examiners = ply.flags_shown[index_of(opponent_of(player))].has_value();
  if (aim == Aim::Bait) return ply.mover == player && (players || examiners);
  if (aim == Aim::BothFlags) return players && examiners;
  return players != examiners && aim == (players ? Aim::PlayersFlag : Aim::ExaminersFlag);
}

bool is_in_reach(Aim aim, const Position& position, Seat player) {
  if (aim == Aim::Peace || aim == Aim::LastMove) return true;
  const Position seen({position.setup(Seat::First), position.setup(Seat::Second)},
                      position.fights(), position.arrangement(), player);
  return Outlook(seen, aim).has_hunt();
}

// Column A faces the player's field marshal, with what is to meet it. The flag is walled in on the
// other side.
Setup Hunter::set_up(const Setup& players) {
  const auto at = [](std::string_view square, Rank rank) {
    return Placement{parse_square(square).value(), rank};
  };
  const bool duel = aim_ == Aim::BothFlags;
  const std::array fixed{at("D1", Rank::Flag),
                         at("E1", Rank::Landmine),
                         at("C1", Rank::Landmine),
                         at("D2", Rank::Landmine),
                         at("B1", Rank::Lieutenant),
                         at("C2", Rank::MajorGeneral),
                         at("C6", Rank::MajorGeneral),
                         at("E6", Rank::General),
                         at(duel ? "A6" : "B6", Rank::FieldMarshal),
                         at(duel ? "A1" : "A5", Rank::Bomb),
                         at(duel ? "B2" : "E5", Rank::Bomb)};
  const Setup setup = complete_setup(fixed, random_);
  const auto marshal = std::find(players.begin(), players.end(), Rank::FieldMarshal);
  return kHomeSquares[marshal - players.begin()].column() < kColumns / 2 ? mirrored(setup) : setup;
}

Move Hunter::choose(const Position& position) {
  Move best;
  double most = std::numeric_limits<double>::lowest();
  for (const Move move : position.legal_moves()) {
    const bool is_quiet = !move.to.in(position.arrangement().occupied());
    const auto visits = visits_.find(position.arrangement().hash_after(move));
    const double rut = is_quiet && visits != visits_.end() ? kRut * visits->second : 0;
    const double merit = merit_of(move, position, aim_) - rut + random_.unit();
    if (merit > most) best = move;
    most = std::max(most, merit);
  }
  ++visits_[position.arrangement().hash_after(best)];
  return best;
}

}  // namespace check
