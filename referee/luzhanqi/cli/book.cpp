#include "referee/luzhanqi/cli/book.h"

#include <nlohmann/json.hpp>

#include "referee/host/seeds.h"
#include "sim/luzhanqi/message_reader.h"

namespace cli {

Book::Book(std::vector<NamedSetup> setups, std::uint64_t seed)
    : setups_(std::move(setups)), order_(setups_.size(), host::derive_seed(seed, 0)) {}

Book Book::of(const arena::Plan& plan) {
  const base::Document document = plan.read_settings();
  std::vector<NamedSetup> setups;
  const auto add = [&](const base::Field& entry) {
    const auto setup = luzhanqi::parse_setup(entry["setup"].text());
    if (const auto* fault = std::get_if<luzhanqi::SetupFault>(&setup)) {
      entry["setup"].fail("is no set-up: " + fault->rule);
    }
    setups.push_back({entry["name"].text(), std::get<luzhanqi::Setup>(setup)});
  };
  if (const auto stored = document.root().find("setups")) stored->for_each(add, 1, kMostSetups);
  return {std::move(setups), document.root()["seed"].seed()};
}

void Book::store_in(base::Json& settings) const {
  for (const auto& [name, setup] : setups_) {
    settings["setups"].push_back({{"name", name}, {"setup", to_string(setup)}});
  }
}

luzhanqi::Opening Book::opening(std::int64_t pair) const {
  if (setups_.empty()) return {};
  const auto [first, second] = dealt(pair);
  return {.setups = {setups_[first].setup, setups_[second].setup}};
}

}  // namespace cli
