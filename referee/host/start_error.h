// Why a player cannot be started, in words that its author can act on.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace host {

// A player that cannot be started: a mistake in the call, and not a lost game.
class StartError : public std::runtime_error {
 public:
  // Adds what is wrong with the player's file, if a look at it shows anything.
  StartError(const std::string& player, std::string_view cause);

  // The same, with a last line from one who knows the player's protocol.
  [[nodiscard]] StartError with_hint(std::string_view hint) const;

 protected:
  explicit StartError(const std::string& text) : std::runtime_error(text) {}
};

}  // namespace host
