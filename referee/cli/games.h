// What the commands that take any replay need from each game.
#pragma once

#include "base/json.h"
#include "referee/arena/run.h"
#include "referee/view/request.h"
#include "replays/viewer/page.h"

namespace cli {

// Each function throws base::FormatError with the first discrepancy in the replay.
struct GameSupport {
  std::string_view name;
  // How the game ended, in one printable line.
  std::string (*verify)(const base::Document& replay);
  // What a run records of the game, as far as the replay decides it.
  arena::Played (*summarise)(const base::Document& replay);
  arena::PlanCheck (*fixtures)(const arena::Plan& plan);
  // All that a seat, from 1, was sent.
  std::string (*transcript)(const base::Document& replay, int seat);
  // The data for the viewer's page, whose stage is in the folder replays/viewer/NAME.
  viewer::PageData (*page_data)(const base::Document& replay, const view::Request& request);
  // One step, for a terminal.
  std::string (*position_text)(const base::Document& replay, const view::Request& request);
};

[[nodiscard]] const GameSupport& support_for(const base::Document& replay);

// The run at `path`, which will refuse to read another run's games.
[[nodiscard]] arena::Run open_run(const std::filesystem::path& path);

}  // namespace cli
