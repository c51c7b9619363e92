// Unpacks an archive from anybody, without writing outside one folder or past its limits.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace project {

struct ArchiveLimits {
  int mib = 256;  // For the archive, and for all that it holds.
  int entries = 20'000;
  int depth = 32;  // Of folders.
};

// The archive is at fault, and not the machine. The text is printable, and goes on from "it".
class BadArchive : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Unpacked {
  bool is_tar_gz = false;
  // Devices, pipes, and links that lead out of the folder. Their names are printable.
  std::vector<std::string> left_out{};
};

// Whether the name ends as those of the archives below do, in either case of letters.
[[nodiscard]] bool has_archive_name(const std::filesystem::path& file);
// Its name without that ending.
[[nodiscard]] std::string archive_stem(const std::filesystem::path& file);

// Takes zip, and tar with or without gzip, bzip2, xz or zstd, whatever the file's name. `folder` is
// made, and must be new or empty. Files keep their times and a run bit, and what macOS and Windows
// add of their own is dropped. Throws BadArchive, or std::system_error for a fault of the disk.
Unpacked unpack(const std::filesystem::path& file, const std::filesystem::path& folder,
                const ArchiveLimits& limits = {});

}  // namespace project
