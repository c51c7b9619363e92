// A CCGC team's work from end to end: its engine in a seat, its set-up files and its contest games.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "replays/luzhanqi/ccgc_import.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"
#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi::table {
namespace {

using namespace std::string_literals;
using testing::EndsWith;
using testing::HasSubstr;

// The same army as kSetupText.
const std::string kArray = "cbahcdidkeekfgfijihgjljhg";
const std::string kJql = "QQGame JQL File\0\x57\4\0\0"s + "\7\6\5\14\7\10\0\15\0\10\4\11\0\11\4"s +
                         "\12\0\13\0\12\15\3\15\14\13\3\2\3\14\13"s;
const std::string kGbkName = "\xbd\xab\xbe\xfc";

Replay play_ccgc(const std::string& first, const std::string& second = "builtin:random") {
  auto game = matchup_for(first, second);
  game.options.rules = kCcgcRules;
  return play_and_reread(game);
}

std::string ccgc_script(const std::string& array, const std::string& move) {
  return "ccgc:" + script(R"(read a; printf 'NAME \275\253\276\374\r\n\r\n'; read a; echo ARRAY )" +
                          array + "; read a; echo '" + move + "'");
}

TEST(Ccgc, AProgramPlaysAsTheBuiltInPlayerDoesAndHearsItsTranscript) {
  const test::ScratchFolder folder;
  const std::string program = test::shell_word(test::program_path("sparring").string());
  const std::string heard = (folder / "heard").string();
  const Replay spoken = play_ccgc("cs5500:" + program + " rusher --cs5500",
                                  "ccgc:tee " + heard + " | " + program + " engine,nodes=1 --ccgc");
  const Replay direct = play_ccgc("builtin:rusher", "builtin:engine,nodes=1");
  EXPECT_TRUE(ended_on_the_board(spoken));
  EXPECT_TRUE(
      std::ranges::equal(spoken.moves, direct.moves, {}, &MoveRecord::move, &MoveRecord::move));
  EXPECT_EQ(test::read_file(heard), transcript_of(spoken, Seat::Second));
}

TEST(Ccgc, FaultsAreToldInItsNotation) {
  const Replay move = play_ccgc(ccgc_script(kArray, "BESTMOVE G1F1"));
  EXPECT_EQ(move.seats[0].introduction, kGbkName);
  EXPECT_THAT(explain_faults(move), HasSubstr("G1 and G3 have no link to row F"));
  EXPECT_THAT(explain_faults(move), HasSubstr("its attempt, G1F1"));
  EXPECT_EQ(transcript_of(move, Seat::First),
            "INFORMATION 1.0\nSTART 0 1800 31\nGO 0000 0 00\nEND 0\n");

  const Replay setup = play_ccgc(ccgc_script("kbahcdidceekfgfijihgjljhg", ""));
  EXPECT_EQ(setup.faults.at(0).rule, "a bomb is on G0, in row G");
  EXPECT_THAT(transcript_of(setup, Seat::First), EndsWith("31\nEND 2\n"));

  const Replay nameless = play_ccgc("ccgc:" + script("echo ARRAY " + kArray));
  EXPECT_EQ(nameless.faults.at(0).rule, "the player's name was due, not a set-up");
  EXPECT_EQ(transcript_of(nameless, Seat::First), "INFORMATION 1.0\nEND 2\n");
  EXPECT_EQ(play_ccgc(ccgc_script(kArray, "BESTMOVE A0A0")).result.reason, Reason::Resignation);
}

TEST(Ccgc, APlayerImpliesItsRulesAndRefusesWhatItCannotBeTold) {
  const test::ScratchFolder folder;
  const auto run = [&](const std::string& words) {
    return test::shell(
        "referee play builtin:rusher ccgc:playccgc --time/move 1ms" + kPatience + words,
        folder.path());
  };
  EXPECT_THAT(run("--replay g.json && referee transcript g.json --seat 2").out,
              HasSubstr("START 1 1800 31\n"));
  EXPECT_TRUE(read_replay(base::Document::read(folder / "g.json")).options.rules == kCcgcRules);
  EXPECT_EQ(run("--rules course --max-quiet 20").status, 0);
  const auto refusal = test::shell(
      "referee match builtin:rusher ccgc:playccgc --rules course --out refused", folder.path());
  EXPECT_FALSE(exists(folder / "refused"));
  EXPECT_EQ(refusal.status, 2);
  EXPECT_THAT(refusal.err, HasSubstr("from 1 to 99 plies, not 400"));
}

TEST(Ccgc, APlayerFieldsTheSetUpOfAJqlFile) {
  const test::ScratchFolder folder;
  const auto run = [&](const std::string& jql) {
    test::write_file(folder / "a.jql", jql);
    return test::shell("printf 'INFO 1.0\\nSTART 1 1800 31\\n' | playccgc --name us --setup a.jql",
                       folder.path());
  };
  EXPECT_EQ(run(kJql).out, "NAME us\nARRAY " + kArray + "\n");
  for (const std::string name : {"random", "greedy", "engine,nodes=1"}) {
    const Replay replay = play_ccgc("builtin:" + name + ",setup=" + (folder / "a.jql").string());
    EXPECT_EQ(to_string(placements_of(replay.seats[0].setup.value())), kSetupText);
  }
  EXPECT_THAT(run(kJql + "\n").err, HasSubstr("not 50 bytes long"));
  EXPECT_THAT(run("q" + kJql.substr(1)).err, HasSubstr("does not start as"));
  EXPECT_THAT(run(kJql.substr(0, 49) + '\1').err, HasSubstr("L4 has the value 1"));
  EXPECT_THAT(run(kJql.substr(0, 49) + '\2').err, HasSubstr("the flag is on L4"));
}

// A game between two CCGC seats.
Replay contest_game() {
  Replay game = play_ccgc("builtin:rusher", "builtin:greedy");
  for (SeatRecord& seat : game.seats) {
    seat.dialect = &ccgc();
    seat.introduction = "team";
  }
  return game;
}

// As the platform writes it, in GBK.
std::string log_of(const Replay& game) {
  std::string log;
  for (const Utterance& utterance : utterances_of(game)) {
    std::istringstream lines(utterance.bytes);
    for (std::string line; std::getline(lines, line);) {
      log += utterance.from_player ? "\xca\xd5\xb5\xbd" : "\xb7\xa2\xcb\xcd";
      log += "\xd6\xb8\xc1\xee\xa3\xba" + (line == "NAME team" ? "NAME " + kGbkName : line) +
             "\r\r\n\r\n";
    }
  }
  return log;
}

std::string import_error(const std::string& bytes) {
  try {
    return headline(import_ccgc(bytes).replay);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

TEST(CcgcImport, ALogBecomesTheSameGame) {
  const Replay game = contest_game();
  const std::string log = log_of(game);
  for (const std::string& bytes : {log, ccgc_text(log)}) {
    const Replay imported = import_ccgc(bytes).replay;
    EXPECT_EQ(imported.seats[1].entrant.name, "将军");
    EXPECT_TRUE(imported.result == game.result);
    for (const Seat seat : kSeats)
      EXPECT_EQ(transcript_of(imported, seat), transcript_of(game, seat));
  }
  EXPECT_THAT(import_error(log.substr(0, log.find("RESULT"))),
              HasSubstr("interrupted after 0 plies"));
  EXPECT_THAT(import_error(log + log), HasSubstr("a second game starts here"));
  EXPECT_THAT(import_error("{}"), HasSubstr("neither a log"));
  std::string wrong = log;
  wrong.replace(wrong.find("RESULT 3"), 8, "RESULT 0");
  EXPECT_THAT(import_error(wrong), HasSubstr("but the set-ups give \"move\""));
  std::string illegal = log.substr(0, log.find("ARRAY") + 31);
  illegal[illegal.size() - 25] = 'l';
  EXPECT_THAT(import_error(illegal), HasSubstr("(illegal-setup)"));
}

TEST(CcgcImport, ARecordGetsASetUpThatFitsInThePlaceOfTheOneThatItLacks) {
  const Replay game = contest_game();
  const std::string own =
      ccgc().write_message(SetupMessage{placements_of(game.seats[1].setup.value())}).substr(6, 25);
  std::string record = "(\n;INFO[1.0]PA[oppo]PB[" + kGbkName + "]TL[1800]SL[31]\n;AA[" + own +
                       "]\n;AB[" + own + "]\n";
  Game board = game.opening();
  std::string flag = "00";
  for (const MoveRecord& move : game.moves) {
    const Ply ply = seen_by(Seat::Second, board.play(move.move));
    if (const auto shown = ply.flags_shown[0]) flag = ccgc().notation().name(*shown);
    record +=
        fmt::format(";M{0}[{1}]R{0}[{2}]F{0}[{3}]\n", "AB"[index_of(ply.mover)],
                    ccgc().notation().name(ply.move), "31021"[static_cast<int>(ply.outcome)], flag);
  }
  record += ";EA[1]EB[0]\n )";

  const test::ScratchFolder folder;
  test::write_file(folder / "record", record);
  EXPECT_THAT(test::shell("referee import record --replay g.json", folder.path()).out,
              HasSubstr("lacks player 1's set-up"));
  const Replay imported = read_replay(base::Document::read(folder / "g.json"));
  EXPECT_EQ(imported.seats[0].entrant.name, "oppo (set-up inferred)");
  EXPECT_EQ(transcript_of(imported, Seat::Second), transcript_of(game, Seat::Second));
  EXPECT_EQ(test::shell("referee import record --replay record", folder.path()).status, 2);
  EXPECT_EQ(test::read_file(folder / "record"), record);
}

}  // namespace
}  // namespace luzhanqi::table
