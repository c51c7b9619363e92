// A person at a Luzhanqi table of the server, as its screens would act.
#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "sim/luzhanqi/setup.h"
#include "tests/referee/serve/served.h"

namespace luzhanqi {

// The first opponent of the command line.
inline constexpr int kNamedOpponent = 5;

inline nlohmann::json ranks_of(const Setup& army) {
  nlohmann::json ranks;
  for (const Rank rank : army) ranks.push_back(index_of(rank));
  return ranks;
}

inline Setup army_number(std::uint64_t seed) {
  sim::Random random(seed);
  return random_setup(random);
}

// The events of a stream that has ended. Each is whole within its chunk.
inline std::vector<nlohmann::json> events_in(const test::Reply& reply) {
  std::vector<nlohmann::json> events;
  std::istringstream lines(reply.body);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("data: ")) events.push_back(nlohmann::json::parse(line.substr(6)));
  }
  return events;
}

class Visitor {
 public:
  using Json = nlohmann::json;

  Visitor(const test::Served& server, const std::string& way_in, const Json& choices)
      : server_(server) {
    const test::Reply reply = server.post(way_in, choices);
    if (reply.status != 200) throw std::runtime_error(reply.body);
    query_ = "?id=" + reply.json()["id"].get<std::string>();
    await_turn();
  }
  Visitor(const test::Served& server, int opponent, int seat = 1, int rules = 0,
          const Setup& army = army_number(1))
      : Visitor(
            server, "/play/start",
            {{"opponent", opponent}, {"seat", seat}, {"rules", rules}, {"army", ranks_of(army)}}) {}

  [[nodiscard]] const Json& table() const { return table_; }
  [[nodiscard]] int plies() const { return static_cast<int>(table_["game"]["steps"].size()) - 1; }
  [[nodiscard]] bool is_playing() const { return table_["phase"] == "yours"; }

  [[nodiscard]] test::Reply get(const std::string& route, const std::string& more = "") const {
    return server_.get(route + query_ + more);
  }

  // Does not wait for the opponent.
  [[nodiscard]] test::Reply send(const std::string& action, Json data = Json::object()) const {
    data.emplace("plies", plies());
    return server_.post("/play/" + action + query_, data);
  }

  test::Reply act(const std::string& action, const Json& data = Json::object()) {
    test::Reply reply = send(action, data);
    await_turn();
    return reply;
  }

  [[nodiscard]] Json legal_move(std::size_t index = 0) const {
    const Json& move = table_["moves"][index % table_["moves"].size()];
    return {{"from", move[0]}, {"to", move[1]}};
  }

 private:
  void await_turn() {
    do {
      table_ = get("/play/state").json();
    } while (table_["phase"] == "theirs");
  }

  const test::Served& server_;
  std::string query_;
  Json table_;
};

}  // namespace luzhanqi
