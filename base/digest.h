// Digests that are saved in files, and so must be the same with every compiler and on every
// machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace base {

// MurmurHash64A. It tells contents apart, but is no defence against a forger.
[[nodiscard]] std::uint64_t digest(std::string_view bytes);

// As files hold it: 16 hexadecimal digits.
[[nodiscard]] std::string digest_text(std::uint64_t digest);

}  // namespace base
