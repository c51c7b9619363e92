#include "referee/isolation/runtime_caches.h"

#include <string>

namespace isolation {
namespace {

constexpr std::string_view kPythonFolder = "__pycache__";
constexpr std::string_view kJavaFolderPrefix = "hsperfdata_";

// These run at every file call of a player, so they take no path apart into new strings.
std::string_view last_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view all_but_last_part(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return path.substr(0, slash == path.npos ? 0 : slash);
}

bool is_python_folder(std::string_view path) { return last_part(path) == kPythonFolder; }

bool is_java_folder(std::string_view path) {
  return last_part(path).starts_with(kJavaFolderPrefix);
}

}  // namespace

bool is_python_cache(std::string_view path) {
  return is_python_folder(path) ||
         (is_python_folder(all_but_last_part(path)) && last_part(path).find(".pyc") != path.npos);
}

std::filesystem::path source_of_bytecode(const std::filesystem::path& path) {
  const std::string name = path.filename();
  return path.parent_path().parent_path() / (name.substr(0, name.find('.')) + ".py");
}

bool is_java_cache(std::string_view path) {
  return is_java_folder(path) || is_java_folder(all_but_last_part(path));
}

std::string_view cache_folder_of(std::string_view path) {
  return is_python_folder(path) || is_java_folder(path) ? path : all_but_last_part(path);
}

}  // namespace isolation
