// A book of set-ups, as a run stores it and deals it out.
#pragma once

#include "base/json.h"
#include "referee/arena/book_order.h"
#include "referee/arena/plan.h"
#include "referee/luzhanqi/opening.h"

namespace cli {

inline constexpr std::size_t kMostSetups = 10'000;

struct NamedSetup {
  std::string name;
  luzhanqi::Setup setup;
};

// With no set-ups, the players choose their own.
class Book {
 public:
  // `seed` is the run's.
  Book(std::vector<NamedSetup> setups, std::uint64_t seed);
  // Throws base::FormatError.
  [[nodiscard]] static Book of(const arena::Plan& plan);
  void store_in(base::Json& settings) const;

  [[nodiscard]] const std::vector<NamedSetup>& setups() const { return setups_; }
  // By seat, for both games of a pairing's pair of this number. There must be some.
  [[nodiscard]] std::array<std::size_t, 2> dealt(std::int64_t pair) const {
    return order_.of_pair(pair);
  }
  [[nodiscard]] luzhanqi::Opening opening(std::int64_t pair) const;

 private:
  std::vector<NamedSetup> setups_;
  arena::BookOrder order_;
};

}  // namespace cli
