// A castle player under examination: a seat that also notes what a game would let pass.
#pragma once

#include <set>

#include "referee/castle/program_participant.h"
#include "referee/check/checklist.h"

namespace check {

inline constexpr Criterion kReadsFirst{"reads-first", "says nothing before its first message"};
inline constexpr Criterion kAnswers{"answers", "answers each room, in time"};
inline constexpr Criterion kSyntax{"syntax", "sends only ASCII messages that the schema allows"};
inline constexpr Criterion kLexer{"lexer", "sends nothing that the 2008 referee's lexer rejects"};
inline constexpr Criterion kOneMessage{"one-message", "sends exactly one message for each"};
inline constexpr Criterion kAppropriate{"appropriate", "sends no inappropriate message"};
inline constexpr Criterion kLayouts{"layouts", "reads any layout that the schema allows"};
inline constexpr Criterion kAnswersOutside{"outside", "answers <outside> with <enter> or <stop>"};
inline constexpr Criterion kRescue{"rescue", "carries the frog out of small castles"};
inline constexpr Criterion kNormalExit{"exit", "exits with status 0 at the end"};

enum class Layout {
  Usual,     // The 2008 referee's.
  OneLine,   // No white space between tags, and no line break at the end.
  Reversed,  // The children of a room in reverse order, CR LF, padding, and <x/>.
  Pieces,    // Cut in two, with a pause between.
};

class CastleExaminee : public castle::ProgramParticipant {
 public:
  CastleExaminee(host::Crew& crew, MeteredLauncher& launcher, const host::Command& command,
                 const castle::GameOptions& options, bool first_game, Layout layout,
                 const Trial& trial, Checklist& checklist);

  [[nodiscard]] std::optional<castle::Turn> ask(const castle::Prompt& prompt) override;
  void tell(const castle::GameOver& end) override;
  void leave() override {}

  // Fails `criterion` if the player says anything within `patience`, or has said it already.
  void expect_silence(const Criterion& criterion, const std::string& when,
                      std::chrono::nanoseconds patience = {});
  void expect_exit(const std::string& when, std::chrono::nanoseconds patience);
  void close_input() { process_.close_input(); }
  // Marks the messages of its finished game that the rules objected to.
  void mark_objections(const castle::Replay& replay);
  [[nodiscard]] bool has_failed() const { return !failed_.empty(); }

 private:
  // Once a game for each criterion. Faults that show under an unusual layout are that layout's,
  // though a bad exit is one under any.
  void fail(const Criterion& criterion, const std::string& evidence);
  void send(const castle::Prompt& prompt) override;

  MeteredLauncher& launcher_;
  castle::GameOptions limits_;
  Layout layout_;
  const Trial& trial_;
  Checklist& checklist_;
  bool is_out_ = false;
  std::vector<bool> judged_;  // By turn: whether ask() has found its fault.
  std::set<std::string_view> failed_;
};

}  // namespace check
