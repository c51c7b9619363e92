// Where tests find the checkout and the programs of the build that they belong to.
#pragma once

#include <filesystem>
#include <string_view>

namespace test {

[[nodiscard]] std::filesystem::path source_path(std::string_view relative);
// A program that users run, such as "referee".
[[nodiscard]] std::filesystem::path program_path(std::string_view name);
// A program built under tests/, such as a mock player.
[[nodiscard]] std::filesystem::path test_program_path(std::string_view name);

}  // namespace test
