#include "player/luzhanqi/builtins.h"

#include <stdexcept>
#include <string>

#include "player/luzhanqi/engine/engine.h"
#include "player/luzhanqi/given_setup.h"
#include "player/luzhanqi/options.h"
#include "player/luzhanqi/sparring/sparring.h"

namespace luzhanqi {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

struct BuiltinSettings {
  EngineSettings engine;
  std::optional<Setup> setup;
};

BuiltinSettings read_builtin_settings(const std::string& name, std::string_view options,
                                      const CopyFinder& copy_of) {
  const auto path_of = [&](const std::string& file) {
    const std::string copy = copy_of ? copy_of(file) : "";
    return copy.empty() ? file : copy;
  };
  BuiltinSettings settings;
  while (!options.empty()) {
    std::string_view value = take_until(options, ',');
    const std::string_view key = take_until(value, '=');
    if (key == "setup") {
      settings.setup = load_setup(path_of(std::string(value)));
    } else if (name != "engine") {
      throw std::invalid_argument(name + " takes no options but setup");
    } else if (key == "nodes") {
      settings.engine.nodes = parse_count(key, value, 1, kMostNodes);
    } else if (key == "weights") {
      settings.engine.weights = load_weights(path_of(std::string(value)));
    } else {
      throw std::invalid_argument("the engine has no option \"" + std::string(key) +
                                  "\"; it has nodes, setup and weights");
    }
  }
  return settings;
}

auto sparring_maker(std::string_view name) {
  return name == "random"   ? make_random_player
         : name == "greedy" ? make_greedy_player
         : name == "rusher" ? make_rusher
                            : nullptr;
}

}  // namespace

bool is_builtin(std::string_view description) {
  const std::string_view name = take_until(description, ',');
  return name == "engine" || sparring_maker(name) != nullptr;
}

PlayerFactory player_factory(std::string_view description, const CopyFinder& copy_of) {
  const std::string name(take_until(description, ','));
  const auto make = sparring_maker(name);
  if (!is_builtin(name)) {
    throw std::invalid_argument("there is no built-in player \"" + name +
                                "\"; there are engine, greedy, random and rusher");
  }
  return [make, settings = read_builtin_settings(name, description, copy_of)](
             const PlayerContext& context) {
    auto player = make != nullptr
                      ? make(context.seed)
                      : make_engine({context, settings.engine.nodes, settings.engine.weights});
    return with_opening(std::move(player), {settings.setup});
  };
}

BuiltinTraits traits_of(std::string_view description) {
  const bool is_engine = take_until(description, ',') == "engine";
  BuiltinTraits traits{.is_engine = is_engine, .thinks_by_clock = is_engine};
  while (!description.empty()) {
    std::string_view value = take_until(description, ',');
    const std::string_view key = take_until(value, '=');
    if (key == "nodes") traits.thinks_by_clock = false;
    if ((key == "weights" || key == "setup") && !value.empty()) traits.files.emplace_back(value);
  }
  return traits;
}

}  // namespace luzhanqi
