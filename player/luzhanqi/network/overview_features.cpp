#include "player/luzhanqi/network/feature_parts.h"
#include "player/luzhanqi/quiet_limit.h"

namespace luzhanqi {

void describe_overview(const Survey& survey, Eight best, CodeWriter& out) {
  const Knowledge& knowledge = survey.knowledge;
  const Rules& rules = knowledge.rules();
  for (const RankOdds& counts : survey.alive) {
    for (const Four four : fours_of(counts)) out << (four < 3.9F ? four : 3.9F) / 2;
  }
  const auto movers = [&](int side) { return count_of(survey.movers[side]); };
  const auto supremacy = [&](int side) {
    return expected(survey.alive[side], survey.supremacy[side]) / 3;
  };
  const float ours = expected(survey.alive[kNear], kStrengths);
  const float theirs = expected(survey.alive[kFar], kStrengths);

  // A seat that would lose by waiting feels the whole horizon's haste before its own limit.
  const bool is_pressed = must_attack_in_time(knowledge);
  const bool has_limit = rules.quiet_limit_loses && rules.max_quiet > 0;
  const int wait = knowledge.quiet_plies();
  const float used = has_limit ? 1.0F * wait / rules.max_quiet : 0;
  const float haste = std::max(urgency(wait), is_pressed ? used : 0);
  const int deadline = has_limit ? closeness(std::clamp(rules.max_quiet - wait, 0, UINT8_MAX)) : 0;
  const int plies = knowledge.plies();

  // When.
  out << true << haste << haste * haste * haste << plies / (plies + 60.0F);
  // The flags.
  out << knowledge.shown_flag(kNear).has_value() << knowledge.shown_flag(kFar).has_value();
  out << survey.flag_odds[0] << survey.flag_odds[1];
  out << closeness(survey.leads[kNear]) << closeness(survey.leads[kFar]);
  out << std::clamp(survey.leads[kFar] - survey.leads[kNear], -3, 3) * kFullLevel / 3;
  // The fights at hand.
  out << best << saturating<1>(count_of(survey.matchups.imperilled()));
  // The forces.
  out << closeness(movers(kNear)) << closeness(movers(kFar));
  out << movers(kNear) / 16.0F << movers(kFar) / 16.0F;
  out << (ours - theirs) / 2 << 2 * (ours - theirs) / (ours + theirs + 0.1F);
  out << supremacy(kNear) << supremacy(kFar);
  // How old the belief is, and how often the position has come up.
  out << saturating<8>(std::min(plies - survey.perception.believed_at(), UINT8_MAX));
  out << saturating<2>(survey.perception.recent_count(survey.board.hash()));
  // The rules.
  out << (rules.fights(Rank::FieldMarshal, Rank::Landmine) == Outcome::Loss) << has_limit;
  out << is_pressed << (is_pressed ? 0 : used);
  out << (is_pressed ? deadline : 0) << (is_pressed ? 0 : deadline);
}

}  // namespace luzhanqi
