#include "referee/check/castle_check.h"

#include "referee/castle/play_game.h"
#include "referee/check/castle_examinee.h"
#include "referee/host/seeds.h"
#include "sim/castle/generator.h"

namespace check {
namespace {

constexpr int kRoundsToRescue = 2000;  // Enough for a random walk in the castles here.
constexpr int kRoundsForLayout = 20;
constexpr std::chrono::milliseconds kFirstSilence{300};

// Two wings, the first of which is one room with one exit: every player gets to see the outside.
castle::Castle castle_of_everything() {
  using namespace castle;
  Castle both{std::vector<Room>(3), {0}};
  both.rooms[0].purpose = "gatehouse";
  both.rooms[0].doors[index(Direction::West)] = kOutside;

  Room& hall = both.rooms[1];
  hall.purpose = "great hall";
  hall.characteristics = {"vast", "well-ventilated"};
  hall.position = {1, 0, 0};
  hall.doors[index(Direction::East)] = kOutside;
  hall.doors[index(Direction::Up)] = 2;
  hall.items = {{ItemKind::Paper},
                {ItemKind::Paper, "the frog is <not> north & not up"},
                {ItemKind::Treasure, "gold", 12},
                {ItemKind::Shield, "oak", 3},
                {ItemKind::Weapon, "rubber sword", -1}};
  for (const Species species :
       {Species::Prince, Species::Princess, Species::Soldier, Species::Minion, Species::Peon}) {
    hall.characters.push_back({species, "looking for the exit"});
  }

  Room& tower = both.rooms[2];
  tower.purpose = "tower";
  tower.position = {1, 0, 1};
  tower.doors[index(Direction::Down)] = 1;
  tower.items = {{ItemKind::Frog}};
  tower.characters = {{Species::Dragon, "asleep"}};
  return both;
}

class CastleExam {
 public:
  CastleExam(castle::Entrant program, const castle::GameOptions& options, std::uint64_t seed)
      : program_(std::move(program)), options_(options), seed_(seed) {}

  Checklist run() {
    play(castle_of_everything(), Layout::Usual, kRoundsToRescue);
    try_first_moments();
    for (const castle::Size size : {castle::Size{1, 1, 1}, {1, 3, 2}, {2, 2, 2}}) {
      mark_rescue(play(castle::generate({size}, seed_), Layout::Usual, kRoundsToRescue));
    }
    // A player that fails anyway would fail under every layout, which says nothing about them.
    if (!has_faults_) {
      checklist_.pass(kLayouts);
      for (const Layout layout : {Layout::OneLine, Layout::Reversed, Layout::Pieces}) {
        play(castle_of_everything(), layout, kRoundsForLayout);
      }
    }
    return checklist_;
  }

 private:
  std::unique_ptr<CastleExaminee> start(host::Crew& crew, Layout layout) {
    const bool first_game = ++games_ == 1;
    return std::make_unique<CastleExaminee>(
        crew, command_for(program_, options_, host::derive_seed(seed_, games_)), options_,
        first_game, layout, checklist_);
  }

  castle::Replay play(castle::Castle castle, Layout layout, int rounds) {
    host::Crew crew;
    std::unique_ptr<CastleExaminee> started = start(crew, layout);
    CastleExaminee& examinee = *started;
    castle::Participants participants;
    participants.push_back(std::move(started));
    castle::Replay replay{
        std::move(castle), {program_}, options_, host::derive_seed(seed_, games_)};
    replay.options.rules.max_rounds = rounds;
    conduct_game(replay, participants);
    examinee.mark_objections(replay);
    has_faults_ |= examinee.has_failed();
    return replay;
  }

  void try_first_moments() {
    host::Crew crew;
    const std::unique_ptr<CastleExaminee> examinee = start(crew, Layout::Usual);
    examinee->expect_silence(kReadsFirst, "unasked,", kFirstSilence);
    examinee->close_input();
    examinee->expect_exit("at the end of its input", options_.startup);
    examinee->expect_silence(kReadsFirst, "unasked,");
  }

  void mark_rescue(const castle::Replay& replay) {
    const castle::Standing& end = replay.result.standings.front();
    if (end.fate == castle::Fate::Rescued) checklist_.pass(kRescue);
    if (end.fate == castle::Fate::Rescued || is_removal(end.fate)) return;
    checklist_.fail(kRescue, "in a castle of " + std::to_string(replay.castle.rooms.size()) +
                                 " rooms: " + end.reason);
  }

  castle::Entrant program_;
  castle::GameOptions options_;
  std::uint64_t seed_;
  int games_ = 0;
  bool has_faults_ = false;
  Checklist checklist_{{kReadsFirst, kAnswers, kSyntax, kOneMessage, kAppropriate, kLayouts,
                        kAnswersOutside, kRescue, kNormalExit}};
};

}  // namespace

Checklist check_castle(const castle::Entrant& program, const castle::GameOptions& options,
                       std::uint64_t seed) {
  if (castle::is_builtin(program.spec)) {
    throw std::invalid_argument("only a program can be checked, such as ./play670");
  }
  return CastleExam(program, options, seed).run();
}

}  // namespace check
