// mock_player QUIRK --go N --time/move T: a random mover in the CS 4500 dialect that is correct in
// all but its one quirk. Each quirk is named where it acts; any other word means none.
#include <fcntl.h>
#include <mqueue.h>
#include <sys/shm.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <thread>
#include <vector>

#include "player/luzhanqi/builtins.h"
#include "player/luzhanqi/options.h"
#include "sim/luzhanqi/dialects/dialects.h"

namespace {

using namespace luzhanqi;

class Mock {
 public:
  Mock(std::string_view quirk, const Start& start) : quirk_(quirk), start_(start) {}

  int run() {
    if (quirk_ == "creates-file") close(creat("/no/such/folder/log.txt", 0600));
    if (const char* key = std::getenv("KEY"); key != nullptr && quirk_ == "makes-kernel-objects") {
      std::ignore = mq_open(("/" + std::string(key)).c_str(), O_CREAT | O_RDWR, 0600, nullptr);
      std::ignore = shmget(std::stoi(key), 1, IPC_CREAT | 0600);
    }
    if (quirk_ == "banner") say("Welcome to my player!\n");
    auto placements = placements_of(player_->set_up(start_));
    if (quirk_ == "illegal-setup" && start_.seat == Seat::Second) placements.pop_back();
    const bool early = quirk_ == "early" && start_.seat == Seat::Second;
    say(to_string(placements) + (early ? "(A6 B5)" : ""));
    if (start_.seat == Seat::First) move();

    for (std::string line; std::getline(std::cin, line);) {
      const auto events = cs4500().read_events(line, {start_.seat});
      if (events.empty()) continue;
      const Event* event = &events.front();
      if (const auto* end = std::get_if<End>(event)) return leave(*end);
      flags_in_a_row_ = std::holds_alternative<FlagShown>(*event) ? flags_in_a_row_ + 1 : 0;
      if (quirk_ == "dies-at-reveal" && flags_in_a_row_ == 1) return 1;
      if (quirk_ == "dies-at-two-flags" && flags_in_a_row_ == 2) return 1;
      if (quirk_ == "crashes" && moves_ == 5) return 3;
      player_->hear(*event);
      const auto* result = std::get_if<MoveResult>(event);
      if (result != nullptr) awaits_result_ = false;
      if (result != nullptr && result->mover != start_.seat) move();
    }
    return quirk_ == "exits-1" ? 1 : 0;
  }

 private:
  void move() {
    const bool first = moves_++ == 0 && start_.seat == Seat::First;
    if (quirk_ == "illegal-move" && first) return say("(A6 E12)");
    if (quirk_ == "hyphenates" && first) return say("A6-B5\n");
    if (quirk_ == "resigns") return say("forfeit");
    if (quirk_ == "late" && first) {
      // Long after any margin, unless the referee has ended it by then.
      return std::this_thread::sleep_for(std::chrono::minutes(1));
    }
    if (quirk_ == "logs") std::cerr << "move " << moves_ << " \xff\n";
    if (quirk_ == "floods-stderr" && moves_ <= 2) std::cerr << std::string(8 << 20, 'x');
    const auto choice = player_->choose(start_.time_per_move);
    if (quirk_ == "dies-without-moves" && !choice) std::_Exit(1);
    awaits_result_ = choice.has_value();
    const std::string text = choice ? cs4500().write_message(*choice) : "forfeit";
    say(quirk_ == "stutters" ? text + text : text);
  }

  [[nodiscard]] int leave(const End& end) const {
    if (quirk_ == "says-goodbye") say("Good game!\n");
    if (quirk_ == "awaits-result" && awaits_result_) return 1;
    return quirk_ == "exits-1" || (quirk_ == "dies-at-draw" && !end.winner) ? 1 : 0;
  }

  void say(const std::string& text) const {
    if (quirk_ != "dribbles") {
      std::cout << text << std::flush;
      return;
    }
    for (const char c : text) {
      std::cout << (c == ' ' ? std::string("\t\r\n") : std::string(1, c)) << std::flush;
    }
    std::cout << std::endl;
  }

  std::string_view quirk_;
  Start start_;
  std::unique_ptr<Player> player_ = make_player("random", context_from_environment());
  int moves_ = 0;
  int flags_in_a_row_ = 0;
  bool awaits_result_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  const std::string_view quirk = argc > 1 ? argv[1] : "";
  try {
    std::vector<std::string_view> options(argv + std::min(argc, 2), argv + argc);
    if (quirk == "lenient") options.resize(std::min<std::size_t>(options.size(), 4));
    const Start start = parse_course_options(options);
    if (quirk == "picky" && options.back().ends_with(".0ms")) {
      throw std::invalid_argument("milliseconds are whole");
    }
    return Mock(quirk, start).run();
  } catch (const std::exception& error) {
    std::cerr << "mock_player: " << error.what() << '\n';
    return 2;
  }
}
