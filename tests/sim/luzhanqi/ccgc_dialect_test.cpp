// The CCGC dialect, against the logs of the contest's platform and at its edges.
#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/message_reader.h"
#include "tests/sim/luzhanqi/playout.h"
#include "tests/support/paths.h"

namespace luzhanqi {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Message ccgc_reply(const std::string& line) {
  return first_received(line + "\r\n", ccgc()).value().message.value();
}

// A seat at both ends of the pipe: what the referee writes, a player must read back.
struct CcgcSeat {
  Listener referee;
  Listener player;
  std::vector<std::string> lines;
  std::vector<Event> understood;

  void tell(const std::vector<Event>& events) {
    std::istringstream text(ccgc().write_events(events, referee));
    for (std::string line; std::getline(text, line);) {
      lines.push_back(line);
      for (const Event& event : ccgc().read_events(line, player)) {
        player.hear(understood.emplace_back(event));
      }
    }
  }
};

void play_logged_game(const nlohmann::json& log, std::array<CcgcSeat, 2>& seats) {
  std::array<luzhanqi::Setup, 2> setups{};
  for (const Seat seat : kSeats) {
    CcgcSeat& at = seats[index_of(seat)];
    at.tell({Greeting{seat}, Start{seat, 1s, kCcgcRules}});
    const std::string line = "ARRAY " + log["arrays"][index_of(seat)].get<std::string>();
    at.player.say(ccgc_reply(line));
    EXPECT_EQ(ccgc().write_message(ccgc_reply(line)), line + '\n');
    const auto setup = make_setup(std::get<SetupMessage>(ccgc_reply(line)).placements);
    if (std::holds_alternative<SetupFault>(setup)) {
      EXPECT_EQ(log["reason"], "illegal-setup");
      return at.tell({SetupRefused{}, End{opponent_of(seat)}});
    }
    setups[index_of(seat)] = std::get<luzhanqi::Setup>(setup);
    EXPECT_EQ(to_string(placements_of(setups[index_of(seat)])),
              log["setups"][index_of(seat)].get<std::string>());
  }
  Game game(setups, kCcgcRules);
  const auto play = [&](Move move) {
    seats[index_of(game.to_move())].player.say(move);
    const Ply ply = game.play(seen_by(game.to_move(), move));
    for (const Seat seat : kSeats) {
      CcgcSeat& at = seats[index_of(seat)];
      at.understood.clear();
      at.tell(game.events_for(seat, ply));
      EXPECT_TRUE(game.result() || at.understood == game.events_for(seat, ply)) << game.plies();
    }
  };
  for (CcgcSeat& seat : seats) seat.tell({Turn{Seat::First}});
  for (const auto& move : log["moves"]) play(move_of(move.get<std::string>()));
  if (log["reason"] == "quiet-limit") play(std::get<Move>(ccgc_reply(log["unanswered"])));
  if (log["reason"].is_null() || log["reason"] == "resignation") return;
  EXPECT_EQ(name_of(game.result().value().reason), log["reason"].get<std::string>());
  EXPECT_EQ(number_of(game.result().value().winner.value()), log["winner"]);
}

TEST(CcgcDialect, EachSeatHearsEachLineOfThePlatformsLogs) {
  const auto shared = test::source_path("../shared/luzhanqi");
  if (!exists(shared)) GTEST_SKIP() << "skipped: the platform's logs are not at " << shared;
  std::ifstream file(shared / "ccgc-games.jsonl");
  ASSERT_TRUE(file);
  int games = 0;
  for (std::string line; std::getline(file, line); ++games) {
    SCOPED_TRACE("game " + std::to_string(games));
    const auto log = nlohmann::json::parse(line);
    std::array<CcgcSeat, 2> seats;
    play_logged_game(log, seats);
    for (const Seat seat : kSeats) {
      auto heard = log["heard"]["ccgc"][index_of(seat)].get<std::vector<std::string>>();
      // The platform sends no END for these, where the referee does.
      if (log["reason"] == "quiet-limit" || log["reason"] == "no-moves") {
        heard.emplace_back(log["winner"] == number_of(seat) ? "END 1" : "END 0");
      }
      EXPECT_EQ(seats[index_of(seat)].lines, heard);
    }
  }
  EXPECT_EQ(games, 25);
}

TEST(CcgcDialect, SpellsWhatTheLogsLack) {
  Start start{Seat::Second, 1s, kCcgcRules, 1500ms};
  start.rules.max_quiet = 7;
  const Listener first;
  EXPECT_EQ(ccgc().write_event(start, first), "START 1 0002 07");
  EXPECT_EQ(ccgc().write_event(FlagTaken{Seat::First, Outcome::Tie}, first), "RESULT 2 00");
  EXPECT_EQ(ccgc().write_event(FlagTaken{Seat::Second, Outcome::Flag}, first), "");
  EXPECT_EQ(ccgc().write_event(End{}, first), "END 2");
  EXPECT_TRUE(ccgc().read_events("INFO 1.0\r", first) == std::vector<Event>{Greeting{Seat::First}});
}

TEST(CcgcDialect, SaysWhatItCannotExpress) {
  EXPECT_EQ(ccgc().cannot_express({Seat::First, 1s, kCcgcRules, 9999s}), "");
  EXPECT_THAT(ccgc().cannot_express({Seat::First, 1s, kCcgcRules, 9'999'001ms}),
              HasSubstr("10000s"));
  EXPECT_THAT(ccgc().cannot_express({Seat::First, 1s, kCourseRules}), HasSubstr("not 400"));
  EXPECT_THAT(ccgc().cannot_express({Seat::First, 1s, {.max_quiet = 0}}), HasSubstr("unlimited"));
}

TEST(CcgcDialect, AReplyIsAWholeLine) {
  EXPECT_FALSE(first_received("BESTMOVE G0F0", ccgc()));
  EXPECT_TRUE(ccgc_reply("\n \r\nBESTMOVE G0F0 ") == Message(move_of("A6 A7")));
  EXPECT_TRUE(ccgc_reply("BESTMOVE A0A0") == Message(Resignation{}));
  EXPECT_TRUE(ccgc_reply("NAME \xbd\xab (2)") == Message(Introduction{"\xbd\xab (2)"}));
  for (const auto& [line, fault] :
       std::vector<std::array<std::string, 2>>{{" BESTMOVE G0F0", "a line starts with"},
                                               {"bestmove G0F0", "a line starts with"},
                                               {"BESTMOVE  G0F0", "one space"},
                                               {"BESTMOVE G5F0", "\"G5F0\""},
                                               {"BESTMOVE \xff", "\"?\""},
                                               {"ARRAY abc", "the 3 bytes"},
                                               {"ARRAY " + std::string(25, 'm'), "from a to l"}}) {
    EXPECT_THAT(first_received(line + '\n', ccgc()).value().fault, HasSubstr(fault));
  }
}

}  // namespace
}  // namespace luzhanqi
