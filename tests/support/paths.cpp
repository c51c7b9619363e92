#include "tests/support/paths.h"

#include "tests/support/python.h"

namespace test {

std::string python_path() { return PYTHON_PATH; }

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(SOURCE_DIRECTORY) / relative;
}

std::filesystem::path program_path(std::string_view name) {
  return std::filesystem::path(PROGRAM_DIRECTORY) / name;
}

std::filesystem::path test_program_path(std::string_view name) {
  return std::filesystem::path(TEST_PROGRAM_DIRECTORY) / name;
}

}  // namespace test
