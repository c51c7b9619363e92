#include "referee/luzhanqi/human/human.h"

#include <unistd.h>

#include <iostream>

#include "referee/host/colour.h"
#include "referee/luzhanqi/human/commentary.h"
#include "referee/luzhanqi/human/prompt.h"
#include "referee/luzhanqi/human/typing.h"
#include "replays/luzhanqi/board_text.h"

namespace luzhanqi {
namespace {

constexpr std::string_view kSetupHelp =
    "F flag, L landmine, B bomb; 1 engineer, then 2 to 9 from lieutenant up to field marshal.\n"
    "  Enter       take this random set-up\n"
    "  shuffle     see another\n"
    "  a1 b2       swap two pieces\n"
    "  LFL23 ...   type your own: 25 ranks, row by row from A1 to E6, or ((A1 L) (B1 F) ...)\n";

constexpr std::string_view kMoveHelp =
    "  a6 a7       move from A6 to A7\n"
    "  moves       list your legal moves\n"
    "  odds c7     what the piece on C7 could be\n"
    "  board       show the board again\n"
    "  resign      give up\n";

std::string first_word(const std::vector<std::string>& words) {
  return words.empty() ? "" : words[0];
}

bool gives_up(const std::string& word) {
  return word == "RESIGN" || word == "FORFEIT" || word == "QUIT";
}

class Human final : public Player {
 public:
  explicit Human(std::uint64_t seed) : random_(seed) {}

  Setup set_up(const Start& start) override {
    const Seat seat = start.seat;
    seat_ = seat;
    const Setup setup = start.setup ? *start.setup : ask_for_setup();
    analyst_.emplace(seat, setup, start.rules);
    if (!gave_up_) std::cerr << '\n' << kMoveHelp;
    return setup;
  }

  void hear(const Event& event) override {
    Analyst& analyst = analyst_.value();
    const Knowledge before = analyst.knowledge();
    analyst.hear(event);
    if (const auto* result = std::get_if<MoveResult>(&event)) {
      std::cerr << describe_result(*result, before, analyst.knowledge());
      last_move_ = ends_of(result->move);
    } else if (const auto* flag = std::get_if<FlagShown>(&event)) {
      std::cerr << (flag->owner == seat_ ? "Your" : "Their")
                << " field marshal falls, which shows the flag on " << to_string(flag->square)
                << ".\n";
    }
  }

  std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    return gave_up_ ? std::nullopt : ask_for_move(analyst_.value());
  }

 private:
  void show(const Knowledge& knowledge) const {
    std::cerr << '\n'
              << board_text(knowledge, {last_move_, host::wants_colour(STDERR_FILENO)})
              << describe_fallen(knowledge);
  }

  Setup ask_for_setup() {
    Setup offer = random_setup(random_);
    show(Knowledge(seat_, offer));
    std::cerr << "\nYou are player " << number_of(seat_) << ", at the bottom.\n" << kSetupHelp;
    while (const auto line = prompt("Your set-up: ")) {
      const std::string word = first_word(typed_words(*line));
      if (gives_up(word)) break;
      if (word.empty() || word == "RANDOM") return offer;
      if (word == "HELP") {
        std::cerr << kSetupHelp;
        continue;
      }
      const auto squares = typed_move(*line);
      const bool is_typed = !squares && word != "SHUFFLE";
      const auto wish = is_typed  ? typed_setup(*line)
                        : squares ? with_swap(offer, *squares)
                                  : random_setup(random_);
      if (const auto* fault = std::get_if<SetupFault>(&wish)) {
        std::cerr << "Try again: " << fault->rule << ".\n";
        continue;
      }
      offer = std::get<Setup>(wish);
      if (is_typed) return offer;
      show(Knowledge(seat_, offer));
    }
    gave_up_ = true;
    return offer;
  }

  [[nodiscard]] std::optional<Move> ask_for_move(const Analyst& analyst) const {
    const Knowledge& knowledge = analyst.knowledge();
    // No rule of movement depends on the enemy's ranks, so any army that fits will do.
    const Position position = knowledge.imagined_position(knowledge.deductions().witness());
    show(knowledge);
    while (const auto line =
               prompt("Your move, player " + std::to_string(number_of(seat_)) + ": ")) {
      const std::vector<std::string> words = typed_words(*line);
      if (gives_up(first_word(words))) break;
      const auto move = typed_move(*line);
      if (!move) {
        obey(analyst, words);
      } else if (const auto fault = position.fault_of(seen_by(seat_, *move))) {
        std::cerr << "Try again: " << explanation_of(*fault) << ".\n";
      } else {
        return move;
      }
    }
    return std::nullopt;
  }

  void obey(const Analyst& analyst, const std::vector<std::string>& words) const {
    const std::string word = first_word(words);
    const auto square = words.size() == 2 ? parse_square(words[1]) : std::nullopt;
    if (word == "MOVES") {
      std::cerr << describe_legal_moves(analyst.knowledge());
    } else if (word == "ODDS" && square) {
      std::cerr << describe_odds(analyst, *square);
    } else if (word == "BOARD") {
      show(analyst.knowledge());
    } else {
      std::cerr << (word == "HELP" ? "" : "Try again, with one of these:\n") << kMoveHelp;
    }
  }

  sim::Random random_;
  Seat seat_ = Seat::First;
  std::optional<Analyst> analyst_;  // From the set-up on.
  Bitboard last_move_ = 0;
  bool gave_up_ = false;  // At the set-up, where a Player cannot resign.
};

}  // namespace

std::unique_ptr<Player> make_human(std::uint64_t seed) { return std::make_unique<Human>(seed); }

}  // namespace luzhanqi
