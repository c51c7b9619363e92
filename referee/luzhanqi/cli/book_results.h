// What a match or a tournament that has a book says of each set-up.
#pragma once

#include "referee/arena/scoreboard.h"
#include "referee/arena/standings.h"
#include "referee/arena/table.h"
#include "referee/luzhanqi/cli/book.h"
#include "referee/view/run_summary.h"

namespace cli {

// Without a book it counts and writes nothing.
class BookResults {
 public:
  explicit BookResults(const arena::Plan& plan);

  void count(const arena::Entry& entry);
  void write_text(std::ostream& out) const;
  void write_json(base::Json& report) const;
  void add_table(base::Json& page) const;

 private:
  // The set-ups that were played, from the best down, under a row of headings.
  [[nodiscard]] arena::PhraseTable table() const;

  Book book_;
  arena::Contest contest_;
  arena::Schedule schedule_;
  // For each set-up, the games in which the first player had it, and those in which another did.
  std::vector<std::array<arena::Record, 2>> records_;
};

// A scoreboard of a contest, with those results after its own.
template <class Board>
class WithBook final : public Board {
 public:
  explicit WithBook(const arena::Run& run) : Board(run), results_(run.plan()) {}

  void count(const arena::Entry& entry) override {
    Board::count(entry);
    results_.count(entry);
  }
  void write_text(std::ostream& out) const override {
    Board::write_text(out);
    results_.write_text(out);
  }
  void write_json(base::Json& report) const override {
    Board::write_json(report);
    results_.write_json(report);
  }

 private:
  BookResults results_;
};

// The page of a contest, with those results after its own tables.
class BookSummary final : public view::SummaryOver {
 public:
  BookSummary(const arena::Run& run, view::RunSummary of_contest)
      : SummaryOver(of_contest(run)), results_(run.plan()) {}

  view::Listing list(const arena::Entry& entry) override {
    results_.count(entry);
    return SummaryOver::list(entry);
  }
  void describe(const base::Json& report, base::Json& page) const override {
    SummaryOver::describe(report, page);
    results_.add_table(page);
  }

 private:
  BookResults results_;
};

}  // namespace cli
