// The pages that the server sends: the viewer's own modules and styles, around some data.
#pragma once

#include <vector>

#include "referee/serve/http.h"
#include "replays/viewer/page.h"

namespace serve {

// Paths are from replays/viewer/.
struct Screen {
  // It exports `show(root, data, createStage)`.
  std::string module;
  // The folders whose styles it needs after those of shell/ and serve/, such as "run".
  std::vector<std::string> styles{};
  // The folder whose stage.js has that createStage, for a screen that serves every game.
  std::string stage{};
};

[[nodiscard]] Response page(const Screen& screen, const viewer::PageData& data);

// Each of the viewer's modules, by its address.
[[nodiscard]] std::map<std::string, Response> modules();

}  // namespace serve
