#include "referee/luzhanqi/check/examiner.h"

#include "referee/host/interrupt.h"

namespace check {

using namespace luzhanqi;

Answer Examiner::ask() {
  if (!position_) {
    const Setup setup = hunter_.set_up(player_.setup.value_or(Setup{Rank::FieldMarshal}));
    return {{{}, SetupMessage{placements_of(setup)}, {}}};
  }
  pause_(moves_++);
  if (host::interrupted()) return {{}, Reason::Interrupted};
  return {{{}, seen_by(position_->to_move(), hunter_.choose(*position_)), {}}};
}

}  // namespace check
