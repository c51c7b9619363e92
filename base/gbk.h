// Text from Chinese editions of Windows.
#pragma once

#include <string>
#include <string_view>

namespace base {

[[nodiscard]] bool is_utf8(std::string_view bytes);

// As UTF-8, without the bytes that are no GBK.
[[nodiscard]] std::string from_gbk(std::string_view bytes);

}  // namespace base
