#include "referee/host/landlock.h"

#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace host {
namespace {

// Newer than Debian 12's headers, with the versions of Landlock that brought them.
constexpr std::uint64_t kMoving = 1ULL << 13;
constexpr long kVersionWithMoving = 2;
constexpr std::uint64_t kTruncation = 1ULL << 14;
constexpr long kVersionWithTruncation = 3;
constexpr std::uint64_t kSignals = 1ULL << 1;
constexpr long kVersionWithSignals = 6;
struct Forbidden {
  std::uint64_t of_files;
  std::uint64_t of_network;
  std::uint64_t of_other_processes;
};

constexpr std::uint64_t kReading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kRightsOfFile = kReading | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncation;
constexpr std::uint64_t kChanges = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                   LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                   LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                   LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                   LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;

long landlock_version() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

}  // namespace

bool Landlock::is_available() { return landlock_version() > 0; }

Landlock::Landlock(Forbids forbids) {
  const long version = landlock_version();
  const bool everything = forbids == Forbids::Everything;
  forbidden_ = kChanges | (everything ? kReading : 0) |
               (version >= kVersionWithMoving ? kMoving : 0) |
               (version >= kVersionWithTruncation ? kTruncation : 0);
  const Forbidden all{forbidden_, 0, everything && version >= kVersionWithSignals ? kSignals : 0};
  rules_ = Descriptor(static_cast<int>(checked(
      syscall(SYS_landlock_create_ruleset, &all, sizeof all, 0), "cannot make Landlock's rules")));
}

void Landlock::allow_reading(const std::filesystem::path& path) { allow(path, kReading); }

void Landlock::allow_everything(const std::filesystem::path& path) { allow(path, forbidden_); }

void Landlock::allow(const std::filesystem::path& path, std::uint64_t rights) {
  const Descriptor file(open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
  struct stat status {};
  if (fstat(file.number(), &status) != 0 || S_ISLNK(status.st_mode)) return;
  const landlock_path_beneath_attr allowed{
      S_ISDIR(status.st_mode) ? rights : rights & kRightsOfFile, file.number()};
  checked(syscall(SYS_landlock_add_rule, rules_.number(), LANDLOCK_RULE_PATH_BENEATH, &allowed, 0),
          "cannot add to Landlock's rules");
}

bool Landlock::enter() const noexcept {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, rules_.number(), 0) == 0;
}

std::optional<Landlock> confinement_for(const Command& command) {
  if (!command.confine) return std::nullopt;
  checked(landlock_version(), "--confine needs Landlock (Linux 5.13 or later, switched on)");
  Landlock rules(Landlock::Forbids::Changes);
  rules.allow_everything("/dev/null");
  return rules;
}

}  // namespace host
