#include "referee/host/confinement.h"

#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cstdint>

namespace host {
namespace {

constexpr std::uint64_t kChanges = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                   LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                   LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                   LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                   LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;

// Newer than Debian 12's headers.
constexpr std::uint64_t kTruncation = 1ULL << 14;
constexpr long kVersionWithTruncation = 3;

constexpr const char* kNoLandlock = "--confine needs Landlock (Linux 5.13 or later, switched on)";

}  // namespace

Confinement::Confinement() {
  const long version =
      checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
              kNoLandlock);
  landlock_ruleset_attr forbidden{};
  forbidden.handled_access_fs = kChanges | (version >= kVersionWithTruncation ? kTruncation : 0);
  rules_ = Descriptor(static_cast<int>(
      checked(syscall(SYS_landlock_create_ruleset, &forbidden, sizeof forbidden, 0), kNoLandlock)));

  const Descriptor null(checked(open("/dev/null", O_PATH | O_CLOEXEC), "cannot open /dev/null"));
  const landlock_path_beneath_attr allowed{LANDLOCK_ACCESS_FS_WRITE_FILE, null.number()};
  checked(syscall(SYS_landlock_add_rule, rules_.number(), LANDLOCK_RULE_PATH_BENEATH, &allowed, 0),
          kNoLandlock);
}

bool Confinement::enter() const noexcept {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, rules_.number(), 0) == 0;
}

}  // namespace host
