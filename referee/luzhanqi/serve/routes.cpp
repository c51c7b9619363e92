#include "referee/luzhanqi/serve/routes.h"

#include <atomic>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/phrase.h"
#include "base/text.h"
#include "player/luzhanqi/builtins.h"
#include "referee/host/seeds.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/serve/play_data.h"
#include "referee/luzhanqi/serve/studies.h"
#include "referee/luzhanqi/view/analysis.h"
#include "replays/luzhanqi/format.h"
#include "sim/luzhanqi/jql.h"

namespace luzhanqi {
namespace {

using serve::Refusal;
using serve::Response;

serve::Screen play_screen(const std::string& name) {
  return {"luzhanqi/play/" + name + ".js", {"luzhanqi", "luzhanqi/play"}};
}

template <class List>
const auto& chosen_from(const List& list, const base::Field& index) {
  return list[index.integer(0, std::ssize(list) - 1)];
}

std::variant<Setup, SetupFault> army_in(const base::Field& ranks) {
  std::vector<Placement> placements;
  for (const base::Field& rank : ranks.items(kArmySize, kArmySize)) {
    placements.push_back({kHomeSquares[placements.size()], chosen_from(kRanks, rank)});
  }
  return make_setup(placements);
}

// A move or a set-up that the rules forbid is an everyday answer, and no error.
Response forbidden_by(const std::string& rule) { return serve::json({{"rule", base::term(rule)}}); }

Response army_or_rule(const std::variant<Setup, SetupFault>& army) {
  if (const auto* fault = std::get_if<SetupFault>(&army)) return forbidden_by(fault->rule);
  return serve::json({{"army", army_data(std::get<Setup>(army))}});
}

// One that the engine might field.
Setup shuffled_army() { return make_player("engine", {host::fresh_seed()})->set_up({Seat::First}); }

class PlayRoutes {
 public:
  PlayRoutes(const serve::Site& site, Offer offer) : site_(site), offer_(std::move(offer)) {}

  Response page(const serve::Request& request) {
    const std::string id = request.text("id");
    if (const auto table = tables_.find(id)) {
      return serve::page(play_screen("table"), data_of(*table));
    }
    return serve::page(play_screen("lobby"),
                       lobby_data(offer_, tables_, shuffled_army(), !id.empty()));
  }

  Response start(const serve::Request& request) {
    const base::Document body = request.document();
    const base::Field choices = body.root();
    const auto army = army_in(choices["army"]);
    if (const auto* fault = std::get_if<SetupFault>(&army)) choices["army"].fail(fault->rule);
    return open(choices, kSeats[choices["seat"].integer(1, 2) - 1], std::get<Setup>(army),
                chosen_from(offer_.rule_sets, choices["rules"]), std::nullopt);
  }

  // The person takes the seat that is to move after so many plies of a served game.
  Response play_on(const serve::Request& request) {
    Replay past = begun_replay(request);
    const base::Document body = request.document();
    const bool has_turn_left = !past.faults.empty() || past.result.reason == Reason::Interrupted;
    const auto plies = body.root()["plies"].integer(0, past.plies() - (has_turn_left ? 0 : 1));
    past.moves.resize(plies);
    past.given_plies = past.plies();
    for (SeatRecord& record : past.seats) record.is_setup_given = true;
    for (MoveRecord& record : past.moves) record = {record.move, record.outcome};
    const Seat seat = mover_of(plies);
    return open(body.root(), seat, past.seat(seat).setup.value(), past.options.rules, past);
  }

  Response state(const serve::Request& request) {
    constexpr std::chrono::seconds kLongestWait{20};
    return answer_with(*table_of(request), kLongestWait);
  }

  Response move(const serve::Request& request) {
    const auto table = table_of(request);
    const base::Document body = request.document();
    const auto square = [&](std::string_view key) {
      return Square(static_cast<int>(body.root()[key].integer(0, kSquares - 1)));
    };
    const auto fault = table->play(plies_in(body), {square("from"), square("to")});
    return fault ? forbidden_by(explanation_of(*fault)) : answer_with(*table);
  }

  Response take_back(const serve::Request& request) {
    const auto table = table_of(request);
    table->take_back(plies_in(request.document()));
    return answer_with(*table);
  }

  Response resign(const serve::Request& request) {
    const auto table = table_of(request);
    table->resign();
    return answer_with(*table);
  }

  Response guess(const serve::Request& request) {
    const base::Document body = request.document();
    const auto rank = body.root().find("rank");
    table_of(request)->guess(static_cast<Piece>(body.root()["piece"].integer(0, kPieces - 1)),
                             rank ? std::optional(chosen_from(kRanks, *rank)) : std::nullopt);
    return serve::json(base::Json::object());
  }

  Response hint(const serve::Request& request) {
    const std::shared_ptr<LiveGame> game = table_of(request)->game();
    LiveGame::State state = game->state();
    const int turns = state.replay.plies() + (state.phase == LiveGame::Phase::PersonsTurn ? 1 : 0);
    const int turn = static_cast<int>(request.number("ply", 1, turns).value_or(turns)) - 1;
    // The advice on the opponent's turn would rest on its ranks.
    if (turn < 0 || mover_of(turn) != game->terms().seat) {
      throw Refusal(serve::Status::Conflict, "that is not your turn");
    }
    return studies_.hint(std::move(state.replay), turn);
  }

  Response analysis(const serve::Request& request) {
    Replay replay = begun_replay(request);
    const auto ply = request.number("ply", 1, turns_of(replay));
    return ply ? studies_.of_turn(std::move(replay), static_cast<int>(*ply) - 1)
               : studies_.of_game(std::move(replay));
  }

  void close() const { tables_.close(); }

 private:
  static int plies_in(const base::Document& body) {
    return static_cast<int>(body.root()["plies"].integer(0, kMostPlies));
  }

  [[nodiscard]] Replay begun_replay(const serve::Request& request) const {
    Replay replay = read_replay(site_.find_replay(request).document);
    if (!replay.began()) throw Refusal(serve::Status::Conflict, "this game never began");
    return replay;
  }

  Response open(const base::Field& choices, Seat seat, const Setup& army, const Rules& rules,
                std::optional<Replay> past) {
    const Entrant& opponent = chosen_from(offer_.opponents, choices["opponent"]);
    GameOptions options = offer_.options;
    options.rules = rules;
    require_expressible(opponent, options);
    // Nobody should play a game only to learn that it cannot be saved.
    base::prepare_to_write(site_.saves() / "game.json");
    const auto table =
        tables_.open({seat, army, opponent, options, host::derive_seed(offer_.seed, ++games_),
                      offer_.isolation, site_.saves(), std::move(past)});
    return serve::json({{"id", table->id()}});
  }

  [[nodiscard]] std::shared_ptr<Table> table_of(const serve::Request& request) {
    auto table = tables_.find(request.text("id"));
    if (!table) throw Refusal(serve::Status::NotFound, "this game is no longer being played");
    return table;
  }

  [[nodiscard]] viewer::PageData data_of(const Table& table,
                                         std::chrono::seconds patience = {}) const {
    const LiveGame::State state = table.game()->state(patience);
    return table_data(table, state, state.file.empty() ? "" : site_.folder().name_of(state.file));
  }

  [[nodiscard]] Response answer_with(const Table& table, std::chrono::seconds patience = {}) const {
    return serve::json_text(data_of(table, patience).text());
  }

  const serve::Site& site_;
  const Offer offer_;
  std::atomic<std::uint64_t> games_ = 0;
  Tables tables_;
  Studies studies_;
};

}  // namespace

void add_routes(serve::Site& site, Offer offer) {
  site.links.push_back({"Play Luzhanqi", "/play"});
  site.game_screens.emplace(kGameName, play_screen("study"));
  site.get("/play/opponents",
           [data = opponents_data(offer)](const serve::Request&) { return serve::json(data); });
  site.get("/play/shuffle", [](const serve::Request&) { return army_or_rule(shuffled_army()); });
  site.post("/play/army", [](const serve::Request& request) {
    return army_or_rule(army_in(request.document().root()["army"]));
  });
  site.post("/play/jql", [](const serve::Request& request) {
    return army_or_rule(parse_jql(base::text_to_bytes(request.document().root()["bytes"].text())));
  });

  const auto routes = std::make_shared<PlayRoutes>(site, std::move(offer));
  site.get("/play", std::bind_front(&PlayRoutes::page, routes));
  site.post("/play/start", std::bind_front(&PlayRoutes::start, routes));
  site.post("/play/on", std::bind_front(&PlayRoutes::play_on, routes));
  site.get("/play/state", std::bind_front(&PlayRoutes::state, routes));
  site.post("/play/move", std::bind_front(&PlayRoutes::move, routes));
  site.post("/play/back", std::bind_front(&PlayRoutes::take_back, routes));
  site.post("/play/resign", std::bind_front(&PlayRoutes::resign, routes));
  site.post("/play/guess", std::bind_front(&PlayRoutes::guess, routes));
  site.get("/play/hint", std::bind_front(&PlayRoutes::hint, routes));
  site.get("/play/analysis", std::bind_front(&PlayRoutes::analysis, routes));
  site.on_close([routes] { routes->close(); });
}

}  // namespace luzhanqi
