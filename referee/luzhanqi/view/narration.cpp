#include "referee/luzhanqi/view/narration.h"

#include <nlohmann/json.hpp>

#include "referee/luzhanqi/view/packed_moves.h"
#include "referee/luzhanqi/view/packed_odds.h"
#include "referee/luzhanqi/view/stage.h"

namespace luzhanqi {
namespace {

void write_odds(base::JsonWriter& out, std::span<const OddsChange> changes) {
  if (changes.empty()) return;
  out.key("odds").open_list();
  for (const auto& [piece, grades] : changes) {
    out.open_list().value(piece).open_list();
    for (const int grade : grades) {
      // Without their ".0", whole numbers take half the room.
      const double percent = percent_of_grade(grade);
      const int whole = static_cast<int>(percent);
      whole == percent ? out.value(whole) : out.value(percent);
    }
    out.close_list().close_list();
  }
  out.close_list();
}

class Narrator {
 public:
  Narrator(viewer::PageData& page, const Replay& replay, const Analysis& analysis,
           const view::Request& request)
      : page_(page),
        replay_(replay),
        analysis_(analysis),
        request_(request),
        odds_(only_seat_of(request)) {}

  void narrate() {
    const std::vector<Step> steps = steps_of(replay_);
    steps_.open_list();
    add_step(steps.front());
    set_stage(page_, plies_.open_list().open_object(), replay_, only_seat_of(request_));
    if (replay_.began()) {
      Follower follower(replay_, Follower::kWithAnalysts);
      if (request_.is_packed && analysis_.empty()) {
        pack_moves(follower, steps);
      } else {
        write_moves(follower, steps);
      }
      if (!replay_.faults.empty()) add_fault(follower, steps.back());
    }
    page_.add_text("plies", plies_.close_object().close_list().view());
    page_.add_text("steps", steps_.close_list().view());
  }

 private:
  static ToldMove next_move(Follower& follower) {
    const Arrangement before = follower.position().arrangement();
    return {follower.advance(), before};
  }

  void write_moves(Follower& follower, const std::vector<Step>& steps) {
    write_odds(plies_, odds_.update(follower));
    while (follower.plies() < replay_.plies()) {
      open_next_ply(follower);
      const ToldMove move = next_move(follower);
      move.write_outcome(plies_);
      move.write_squares(plies_);
      write_odds(plies_, odds_.update(follower));
      add_step(steps[follower.plies()]);
    }
  }

  void pack_moves(Follower& follower, const std::vector<Step>& steps) {
    PackedMoves moves(replay_, request_);
    PackedOdds odds(request_.odds_tolerance);
    odds.add_ply(odds_.update(follower));
    while (follower.plies() < replay_.plies()) {
      const ToldMove move = next_move(follower);
      moves.add(move, steps[follower.plies()]);
      odds.add_ply(odds_.update(follower));
    }
    std::move(moves).add_to(page_);
    odds.add_to(page_);
  }

  void add_fault(const Follower& follower, const Step& step) {
    const Fault& fault = replay_.faults.front();
    open_next_ply(follower);
    plies_.member("outcome", is_forfeit(fault.reason) ? "forfeit" : "resignation");
    if (fault.attempt && request_.tells_of(number_of(fault.seat))) {
      plies_.key("path").open_list();
      plies_.value(fault.attempt->from.index()).value(fault.attempt->to.index()).close_list();
    }
    add_step(step);
  }

  void open_next_ply(const Follower& follower) {
    plies_.close_object().open_object();
    const int turn = follower.plies();
    if (turn >= std::ssize(analysis_) || analysis_[turn].best.empty()) return;
    plies_.key("advice").tree(advice_data(analysis_[turn], follower.position().arrangement()));
  }

  void add_step(const Step& step) {
    write_step(steps_.open_object(), step, request_);
    if (const auto time = time_told(step, request_)) {
      steps_.member("ms", std::chrono::duration<double, std::milli>(*time).count());
    }
    steps_.close_object();
  }

  viewer::PageData& page_;
  const Replay& replay_;
  const Analysis& analysis_;
  const view::Request& request_;
  ShownOdds odds_;
  base::JsonWriter plies_;  // Its last ply is left open.
  base::JsonWriter steps_;
};

}  // namespace

std::optional<Seat> only_seat_of(const view::Request& request) {
  if (request.only_seat == 0) return std::nullopt;
  return request.only_seat == 1 ? Seat::First : Seat::Second;
}

void narrate(viewer::PageData& page, const Replay& replay, const Analysis& analysis,
             const view::Request& request) {
  Narrator(page, replay, analysis, request).narrate();
  if (analysis.empty()) return;
  page.add_text("analysis", base::to_line({{"mistakes", biggest_mistakes(analysis)}}));
}

}  // namespace luzhanqi
