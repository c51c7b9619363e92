#include "player/luzhanqi/builtins.h"

#include <stdexcept>
#include <string>

#include "player/luzhanqi/engine/engine.h"
#include "player/luzhanqi/options.h"
#include "player/luzhanqi/sparring/sparring.h"

namespace luzhanqi {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

EngineSettings read_engine_settings(std::string_view options, const std::string& weights_copy) {
  EngineSettings settings;
  while (!options.empty()) {
    std::string_view value = take_until(options, ',');
    const std::string_view key = take_until(value, '=');
    if (key == "nodes") {
      settings.nodes = parse_count(key, value, 1, kMostNodes);
    } else if (key == "weights") {
      settings.weights = load_weights(weights_copy.empty() ? std::string(value) : weights_copy);
    } else {
      throw std::invalid_argument("the engine has no option \"" + std::string(key) +
                                  "\"; it has nodes and weights");
    }
  }
  return settings;
}

}  // namespace

PlayerFactory player_factory(std::string_view description, const std::string& weights_copy) {
  const std::string name(take_until(description, ','));
  if (name == "engine") {
    return
        [settings = read_engine_settings(description, weights_copy)](const PlayerContext& context) {
          return make_engine({context, settings.nodes, settings.weights});
        };
  }
  const auto make = name == "random"   ? make_random_player
                    : name == "greedy" ? make_greedy_player
                    : name == "rusher" ? make_rusher
                                       : nullptr;
  if (make == nullptr) {
    throw std::invalid_argument("there is no built-in player \"" + name +
                                "\"; there are engine, greedy, random and rusher");
  }
  if (!description.empty()) throw std::invalid_argument(name + " takes no options");
  return [make](const PlayerContext& context) { return make(context.seed); };
}

BuiltinTraits traits_of(std::string_view description) {
  if (take_until(description, ',') != "engine") return {};
  BuiltinTraits traits{.is_engine = true, .thinks_by_clock = true};
  while (!description.empty()) {
    std::string_view value = take_until(description, ',');
    const std::string_view key = take_until(value, '=');
    if (key == "nodes") traits.thinks_by_clock = false;
    if (key == "weights") traits.weights_file = value;
  }
  return traits;
}

}  // namespace luzhanqi
