// What the commands that take any replay need from each game.
#pragma once

#include "referee/view/request.h"
#include "replays/json.h"
#include "replays/viewer/page.h"

namespace cli {

// Each function throws replays::FormatError with the first discrepancy in the replay.
struct GameSupport {
  std::string_view name;
  // How the game ended, in one printable line.
  std::string (*verify)(const replays::Document& replay);
  // All that a seat, from 1, was sent.
  std::string (*transcript)(const replays::Document& replay, int seat);
  // The data for the viewer's page, whose stage is in the folder replays/viewer/NAME.
  viewer::PageData (*page_data)(const replays::Document& replay, const view::Request& request);
  // One step, for a terminal.
  std::string (*position_text)(const replays::Document& replay, const view::Request& request);
};

[[nodiscard]] const GameSupport& support_for(const replays::Document& replay);

}  // namespace cli
