// Ctrl-C as a request that games notice, so that they can end their players and save their replays.
#pragma once

#include <atomic>
#include <chrono>

namespace host {

// From now on SIGINT, SIGTERM and SIGHUP raise the flag instead of ending the program. Nor does it
// end when the reader of its output goes away.
void catch_interrupts();

// Once raised, it stays raised.
[[nodiscard]] const std::atomic<bool>& interrupt_flag();
[[nodiscard]] inline bool interrupted() { return interrupt_flag(); }

// Waits for the flag, for so long at the most. Returns whether it is raised.
bool await_interrupt(std::chrono::milliseconds patience);

// Readable once the flag is raised: poll it beside whatever you wait for, and never read it.
[[nodiscard]] int interrupt_descriptor();

}  // namespace host
