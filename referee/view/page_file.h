// Where a page is written, and opening it for the user.
#pragma once

#include <filesystem>

#include "base/destination.h"

namespace view {

extern const base::OutputKind kPage;

// The default file for a page of `source`, a replay or a run's journal: `name` beside it, or in the
// current folder if nothing can be written there.
[[nodiscard]] std::filesystem::path page_path(const std::filesystem::path& source,
                                              const std::filesystem::path& name);

// Hands an absolute path or a URL to the desktop's browser, without waiting. With no desktop it
// does nothing.
void open_on_desktop(std::string address);

}  // namespace view
