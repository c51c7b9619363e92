// The file of the listener's library, compiled in so that the referee needs no file beside it.
#pragma once

#include <string_view>

namespace serve {

[[nodiscard]] std::string_view listener_image();

}  // namespace serve
