#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json_writer.h"
#include "base/text.h"
#include "referee/castle/view/tracks.h"
#include "referee/castle/view/view.h"
#include "referee/castle/view/words.h"
#include "referee/view/game_page.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

using base::Json;
using Milliseconds = std::chrono::duration<double, std::milli>;

// Turns a replay's turns into the page's steps.
class StepWriter {
 public:
  StepWriter(const Replay& replay, const view::Request& request, int far_stride)
      : replay_(replay),
        request_(request),
        game_(replay.opening()),
        tracks_(game_, far_stride,
                request.only_seat > 0 ? std::optional(request.only_seat - 1) : std::nullopt) {}

  void write(viewer::PageData& page) {
    // Generous guesses at the bytes of a prompt, of the rest of a step, and of a room.
    const std::size_t turns = replay_.turns.size();
    page.reserve(std::min(800 * turns, 2 * kMostPromptBytes) + 400 * turns +
                 200 * replay_.castle.rooms.size());
    page.add_list("steps");
    page.add_item({{"seat", 0},
                   {"round", 1},
                   {"label", base::phrase("start")},
                   {"note", ""},
                   {"sentence", base::phrase("The search begins.")},
                   {"messages", Json::array()}});
    int number = 0;
    for (const Turn& turn : replay_.turns) {
      take_step(turn, ++number);
      page.add_item_text(step_.view());
    }
    tracks_.write(page);
  }

 private:
  // Prompts are most of a page. Beyond this, it refers to the transcript.
  static constexpr std::size_t kMostPromptBytes = 24'000'000;

  void take_step(Turn turn, int number) {
    const Being before = game_.world().beings[turn.seat];
    const int watched_from = watched_room();
    const bool is_told = request_.tells_of(turn.seat + 1);
    step_.clear();
    step_.open_object().member("seat", turn.seat + 1).member("round", turn.round);
    if (is_told) add_deed(turn, before);
    step_.key("messages").open_list();
    if (is_told) {
      add_prompt(turn.seat);
      add_message(turn.seat, "said", turn.said);
      add_message(turn.seat, "stderr", turn.errors);
    }

    take_turn(game_, turn);
    tracks_.update(number, before.room);
    for (int seat = 0; seat < game_.world().players(); ++seat) {
      if (game_.standing(seat).fate == Fate::Playing || (told_ & seat_bit(seat)) != 0) continue;
      told_ |= seat_bit(seat);
      if (request_.tells_of(seat + 1)) add_prompt(seat);
    }
    step_.close_list();
    std::erase_if(turn.events, [&](const Event& event) {
      return request_.only_seat > 0 && event.room != watched_from && event.room != watched_room();
    });
    if (!turn.events.empty()) add_events(turn.events);
    step_.close_object();
  }

  void add_events(const std::vector<Event>& events) {
    const auto is_fight = [](const Event& event) { return event.kind != Event::Kind::Friendship; };
    step_.key("events").open_list();
    for (const Event& event : events) {
      step_.open_object().member("room", tracks_.number_of(event.room));
      step_.member("fight", is_fight(event)).key("text").tree(event_words(game_.world(), event));
      step_.close_object();
    }
    step_.close_list();
    if (std::ranges::any_of(events, is_fight)) step_.member("fight", true);
  }

  // Where the only player that the page tells of is.
  [[nodiscard]] int watched_room() const {
    return request_.only_seat > 0 ? game_.world().beings[request_.only_seat - 1].room : kGone;
  }

  // `before` is the player's peon, and the turn is yet to be taken.
  void add_deed(const Turn& turn, const Being& before) {
    const TurnWords words = turn_words(replay_.castle, turn, before);
    step_.member("ms", Milliseconds(turn.time).count());
    step_.key("label").tree(words.label);
    step_.key("note").tree(words.note);
    step_.key("sentence").tree(words.sentence);
    if (words.frog) step_.key("frog").tree(*words.frog);
    if (words.written) step_.key("written").tree(*words.written);
    if (turn.action && turn.action->verb == Verb::Exit) {
      step_.member("exit", name_view(turn.action->direction));
      tracks_.use_exit(turn.seat, before.room, turn.action->direction);
    }
  }

  void add_prompt(int seat) {
    const bool fits = prompt_bytes_ < kMostPromptBytes;
    if (!fits && request_.only_seat > 0) return;
    const std::string text =
        fits ? to_xml(game_.prompt(seat)) : "See: " + request_.transcript_command(seat + 1);
    prompt_bytes_ += text.size();
    add_message(seat, "heard", std::string_view(text).substr(0, text.find_last_not_of('\n') + 1));
  }

  void add_message(int seat, std::string_view kind, std::string_view bytes) {
    if (!bytes.empty()) view::write_message(step_, seat + 1, kind, base::printable_lines(bytes));
  }

  const Replay& replay_;
  const view::Request& request_;
  Game game_;
  Tracks tracks_;
  base::JsonWriter step_;
  Seats told_ = 0;
  std::size_t prompt_bytes_ = 0;
};

// Those who were out before the rescue have no share in it.
std::string outcome_for(int seat, const Result& result) {
  const Fate fate = result.standings[seat].fate;
  if (fate == Fate::Playing) return {};
  return fate == Fate::Rescued ? "won" : "lost";
}

view::GamePage shell_part(const Replay& replay) {
  view::GamePage page{base::phrase("{0} in the castle", team_label(replay.players)),
                      verdict_of(replay), "turn", replay.seed};
  for (int seat = 0; seat < std::ssize(replay.players); ++seat) {
    page.players.push_back({replay.players[seat].name, replay.options.time_per_move,
                            outcome_for(seat, replay.result)});
  }
  for (const std::size_t index : removal_turns(replay)) {
    const Turn& turn = replay.turns[index];
    page.faults.push_back({turn.seat + 1, static_cast<int>(index) + 1,
                           removal_summary(replay, index),
                           base::phrase("The cause: {0}", base::term(base::printable(turn.fault))),
                           turn.said, turn.errors, replay.players[turn.seat].spec});
  }
  return page;
}

}  // namespace

viewer::PageData page_data(const base::Document& document, const view::Request& request) {
  return page_data(read_replay(document), request);
}

viewer::PageData page_data(const Replay& replay, const view::Request& request) {
  Json page;
  const bool is_whole = request.only_seat == 0;
  if (is_whole) page["facts"].emplace_back(base::phrase("{0} rooms", replay.castle.rooms.size()));
  shell_part(replay).add_to(page, request);
  const int far_stride = is_whole ? far_stride_for(replay) : 1;
  if (far_stride > 1) {
    page["facts"].emplace_back(
        base::phrase("distant residents are placed every {0} turns", far_stride));
  }
  page["full_health"] = kFullHealth;
  for (int seat = 0; seat < std::ssize(replay.players); ++seat) {
    if (!request.tells_of(seat + 1)) continue;
    page["players"][seat]["fate"] = name_of(replay.result.standings[seat].fate);
  }
  viewer::PageData data(page);
  StepWriter(replay, request, far_stride).write(data);
  return data;
}

}  // namespace castle
