#include "referee/project/toolchain.h"

#include <map>

namespace project {

std::set<std::string> toolchain_for(const std::vector<std::filesystem::path>& files) {
  static const std::map<std::string, std::string> kPackages{{"CMakeLists.txt", "cmake"},
                                                            {"Makefile", "make"},
                                                            {"pom.xml", "maven"},
                                                            {".c", "g++"},
                                                            {".cc", "g++"},
                                                            {".cpp", "g++"},
                                                            {".go", "golang"},
                                                            {".hs", "ghc"},
                                                            {".java", "default-jdk-headless"},
                                                            {".js", "nodejs"},
                                                            {".py", "python3"},
                                                            {".rb", "ruby"},
                                                            {".rkt", "racket"},
                                                            {".rs", "cargo"}};
  std::set<std::string> packages;
  for (const std::filesystem::path& file : files) {
    for (const std::filesystem::path& key : {file.filename(), file.extension()}) {
      if (kPackages.contains(key)) packages.insert(kPackages.at(key));
    }
  }
  return packages;
}

}  // namespace project
