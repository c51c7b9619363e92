// What a seat can foresee of a quiet limit that loses for whoever reaches it. The plies alternate,
// so from each attack on it is known whose the last one would be.
#pragma once

#include "sim/luzhanqi/knowledge.h"

namespace luzhanqi {

// Whether the seat loses unless somebody attacks in time.
[[nodiscard]] bool must_attack_in_time(const Knowledge& knowledge);

// The rest are for the seat's own turn, and a move must be legal.

// Whether any move but an attack loses at once.
[[nodiscard]] bool must_attack_now(const Knowledge& knowledge);
// Whether the move loses at once, or lets the opponent step out of reach just before the limit.
[[nodiscard]] bool risks_quiet_limit(const Knowledge& knowledge, Move move);
// Whether it leaves the seat too far from every enemy that has never moved to attack one in time.
// Those are the targets least likely to run away.
[[nodiscard]] bool strays_from_targets(const Knowledge& knowledge, Move move);
// Whether it leaves the opponent nothing to attack on the last ply, whatever its ranks.
[[nodiscard]] bool wins_by_quiet_limit(const Knowledge& knowledge, Move move);

}  // namespace luzhanqi
