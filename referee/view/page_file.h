// Where a page is written, and opening it for the user.
#pragma once

#include <filesystem>

namespace view {

// The file for a page of `source`, a replay or a run's journal: the one that the user has `chosen`,
// or else `name` beside the source, or in the current folder if nothing can be written there.
// Throws if the page would replace the source, or by default any file that is not such a page.
[[nodiscard]] std::filesystem::path page_path(const std::filesystem::path& source,
                                              const std::filesystem::path& chosen,
                                              const std::filesystem::path& name);

// Hands the page to the desktop's browser, without waiting. With no desktop it does nothing.
void open_on_desktop(const std::filesystem::path& page);

}  // namespace view
