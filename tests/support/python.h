// The Python that tests run.
#pragma once

#include <string>

namespace test {

// The path of the first python3 that had the module jsonschema when the build was configured.
[[nodiscard]] std::string python_path();

}  // namespace test
