// The state of a tuning, which is all in its games, and its report.
#pragma once

#include "base/chart.h"
#include "referee/arena/in_order.h"
#include "referee/arena/scoreboard.h"
#include "referee/arena/table.h"
#include "referee/tune/tally.h"

namespace tune {

// In a game's summary: the values that each side was given.
inline constexpr const char* kValuesKey = "values";

class Scoreboard : public arena::Scoreboard {
 public:
  Scoreboard(arena::Run run, ShareOfPair share_of);
  Scoreboard(const Scoreboard&) = delete;
  Scoreboard& operator=(const Scoreboard&) = delete;

  void count(const arena::Entry& entry) override;
  [[nodiscard]] arena::GameNumber playable() const override;
  // There is nothing to confirm if the search has ended where it began.
  [[nodiscard]] bool decided() const override { return is_tuned() && tuned() == tuning_.start(); }
  [[nodiscard]] std::string status() const override;
  void write_text(std::ostream& out) const override;
  void write_json(base::Json& report) const override;
  void write_csv(std::ostream& out) const override;

  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] bool is_tuned() const { return tally_.settled().latest() >= tuning_.games; }
  // With all that has been learnt, also from games that ended before earlier ones.
  [[nodiscard]] Spsa search() const { return tally_.whole().search(); }
  // The best values so far.
  [[nodiscard]] Values tuned() const;
  // How each number moved.
  [[nodiscard]] const std::vector<base::Chart>& charts() const { return charts_; }
  [[nodiscard]] std::filesystem::path plot_path() const { return run_.folder() / "values.svg"; }

  // Of the tuned values over the starting ones, in the fresh games.
  [[nodiscard]] const arena::Evidence& lead() const {
    return tally_.settled().confirmation().evidence();
  }
  // Each number, under a row of headings.
  [[nodiscard]] arena::PhraseTable table() const;
  // What the fresh games show, in a sentence.
  [[nodiscard]] base::Phrase verdict_text() const;

 private:
  enum class Verdict { Unfinished, Unchanged, Better, Worse, Unclear };

  void extend_charts(const Tally& tally);
  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] std::string values_text() const;
  [[nodiscard]] std::string command() const;

  arena::Run run_;
  Tuning tuning_;
  ShareOfPair share_of_;
  arena::InOrder<Tally> tally_;
  std::vector<base::Chart> charts_;
  // Those in the first confirming game. They stand if a lost game of the search is played again.
  std::optional<Values> confirmed_;
  arena::GameNumber forfeits_ = 0;
  arena::GameNumber first_forfeit_ = arena::kMostGames;
};

}  // namespace tune
