// What a stranger's program is kept from: in a task, and as a player whose folder lies among
// others.
#pragma once

#include "referee/isolation/channel.h"
#include "referee/isolation/manifest.h"
#include "referee/isolation/task.h"

namespace isolation {

// What a task in `folder` is shown.
[[nodiscard]] Places walls_around(const std::string& folder, const Bounds& bounds, Method method);

// In a folder, it marks the folders two levels down as strangers'.
inline constexpr std::string_view kSecretsFile = "hidden-from-players.json";

// Adds `secrets` to those of `folder`, and returns them all, with the folder itself.
std::vector<std::string> declare_secrets(const fs::path& folder, std::vector<std::string> secrets);
// What is hidden from the player besides its rivals. Empty unless it is a stranger's.
[[nodiscard]] std::vector<std::string> secrets_from(const Manifest::Player& player);

}  // namespace isolation
