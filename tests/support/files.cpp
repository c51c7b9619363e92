#include "tests/support/files.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "base/temporary_folder.h"

namespace test {

ScratchFolder::ScratchFolder() : path_(base::TemporaryFolder("contest-test-").keep()) {}

ScratchFolder::~ScratchFolder() { base::remove_tree(path_); }

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << content).flush()) throw std::runtime_error("cannot write " + path.string());
}

void write_program(const std::filesystem::path& path, std::string_view content) {
  write_file(path, content);
  permissions(path, std::filesystem::perms::owner_all);
}

}  // namespace test
