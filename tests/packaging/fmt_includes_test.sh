#!/usr/bin/env bash
# Since fmt 11, fmt::join is in fmt/ranges.h. Debian 12's older fmt would not notice its absence.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0
while read -r file; do
  grep -q '^#include <fmt/ranges.h>' "$file" && continue
  echo "$file uses fmt::join, and must include <fmt/ranges.h>"
  status=1
done < <(grep -rl 'fmt::join' --include='*.cpp' --include='*.h' base player referee replays sim tests)
exit $status
