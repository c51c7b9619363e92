#include "referee/serve/listener/image.h"

asm(R"(
  .pushsection .rodata
serve_listener_begin:
  .incbin ")" LISTENER_FILE R"("
serve_listener_end:
  .popsection
)");

extern "C" [[gnu::visibility("hidden")]] const char serve_listener_begin[];
extern "C" [[gnu::visibility("hidden")]] const char serve_listener_end[];

namespace serve {

std::string_view listener_image() { return {serve_listener_begin, serve_listener_end}; }

}  // namespace serve
