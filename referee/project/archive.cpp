#include "referee/project/archive.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <clocale>
#include <ctime>
#include <map>
#include <memory>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "referee/host/descriptor.h"
#include "referee/host/real_path.h"
#include "referee/isolation/places.h"
#include "referee/project/libarchive.h"

namespace project {
namespace {

namespace fs = std::filesystem;

constexpr auto kArchiveEndings = std::to_array<std::string_view>(
    {".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".tgz", ".tar", ".zip", ".gz"});
constexpr std::size_t kLongestEntryName = 1024;

bool is_litter(const fs::path& name) {
  return name == "__MACOSX" || name == ".DS_Store" || name == "Thumbs.db" ||
         name.native().starts_with("._");
}

// libarchive gives names in the encoding of the thread's locale, and none that it cannot spell.
class Utf8Names {
 public:
  Utf8Names() = default;
  ~Utf8Names() {
    uselocale(before_);
    if (locale_ != nullptr) freelocale(locale_);
  }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;

 private:
  locale_t locale_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before_ = uselocale(locale_);
};

class Unpacker {
 public:
  Unpacker(fs::path folder, const ArchiveLimits& limits)
      : folder_(std::move(folder)), limits_(limits) {}

  Unpacked unpack(const fs::path& file) && {
    const host::Descriptor source(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (!source.is_open()) base::cannot("read", file);
    if (is_empty(file)) throw BadArchive("is an empty file");
    require_room(file_size(file));
    for (const auto support :
         {LIBARCHIVE(read_support_format_tar), LIBARCHIVE(read_support_format_zip),
          LIBARCHIVE(read_support_filter_gzip), LIBARCHIVE(read_support_filter_bzip2),
          LIBARCHIVE(read_support_filter_xz), LIBARCHIVE(read_support_filter_zstd)}) {
      support(reader_.get());
    }
    if (LIBARCHIVE(read_open_fd)(reader_.get(), source.number(), block_.size()) != ARCHIVE_OK) {
      refuse_unreadable("is no .tar.gz or .zip archive");
    }
    archive_entry* entry = nullptr;
    for (int state = 0;
         (state = LIBARCHIVE(read_next_header)(reader_.get(), &entry)) != ARCHIVE_EOF;) {
      if (state != ARCHIVE_OK && state != ARCHIVE_WARN) refuse_unreadable("is damaged");
      take(entry);
    }
    result_.is_tar_gz =
        (LIBARCHIVE(format)(reader_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
        LIBARCHIVE(filter_code)(reader_.get(), 0) == ARCHIVE_FILTER_GZIP;
    make_links();
    return std::move(result_);
  }

 private:
  [[noreturn]] void refuse_unreadable(std::string_view state) const {
    const char* cause = LIBARCHIVE(error_string)(reader_.get());
    throw BadArchive(fmt::format("{} ({})", state, base::printable(cause ? cause : "cut short")));
  }

  [[noreturn]] static void refuse_entry(const fs::path& name, std::string_view problem) {
    throw BadArchive(fmt::format("holds {}, which {}", base::excerpt(name.native()), problem));
  }

  void require_room(std::uintmax_t bytes) const {
    if (bytes <= static_cast<std::uintmax_t>(limits_.mib) << 20) return;
    throw BadArchive(fmt::format("holds more than {} MiB", limits_.mib));
  }

  void count_entry() {
    if (++entries_ <= limits_.entries) return;
    throw BadArchive(fmt::format("holds more than {} files and folders", limits_.entries));
  }

  void require_made(int error, const fs::path& name) const {
    if (error == 0) return;
    if (error == ENAMETOOLONG) refuse_entry(name, "has too long a name");
    if (error == EEXIST || error == EISDIR || error == ENOTDIR) {
      refuse_entry(name, "is both a file and a folder");
    }
    base::cannot("write", folder_ / name, error);
  }

  // Empty for litter, and for the top folder itself.
  [[nodiscard]] fs::path checked_name(const char* text) const {
    if (text == nullptr) throw BadArchive("holds a name that cannot be read");
    const fs::path given(text);
    if (given.native().size() > kLongestEntryName) refuse_entry(given, "has too long a name");
    fs::path name;
    for (const fs::path& part : given) {
      if (part == ".." || part.is_absolute()) refuse_entry(given, "lies outside its folder");
      if (!part.empty() && part != ".") name /= part;
    }
    if (std::distance(name.begin(), name.end()) > limits_.depth) {
      refuse_entry(given, fmt::format("lies more than {} folders deep", limits_.depth));
    }
    return std::any_of(name.begin(), name.end(), is_litter) ? fs::path() : name;
  }

  void take(archive_entry* entry) {
    const fs::path name = checked_name(LIBARCHIVE(entry_pathname)(entry));
    // What is dropped counts too, since passing over it takes as long as unpacking it.
    require_room(bytes_ + LIBARCHIVE(entry_size)(entry));
    if (!name.empty() && LIBARCHIVE(entry_filetype)(entry) == AE_IFDIR) return make_folder(name);
    count_entry();
    if (name.empty()) return copy_content({}, name);
    make_folder(name.parent_path());
    links_.erase(name);
    if (const char* original = LIBARCHIVE(entry_hardlink)(entry)) {
      copy_earlier(checked_name(original), name);
    } else if (const char* target = LIBARCHIVE(entry_symlink)(entry)) {
      links_[name] = target;
    } else if (LIBARCHIVE(entry_filetype)(entry) == AE_IFREG) {
      write_file(entry, name);
    } else {
      leave_out(name);
      copy_content({}, name);
    }
  }

  void make_folder(const fs::path& name) {
    if (name.empty() || !folders_.insert(name).second) return;
    make_folder(name.parent_path());
    count_entry();
    // A disk that ignores the case of letters may have it already.
    if (mkdir((folder_ / name).c_str(), 0755) == 0) return;
    const int cause = errno;
    if (std::error_code error; !is_directory(folder_ / name, error)) require_made(cause, name);
  }

  void write_file(archive_entry* entry, const fs::path& name) {
    const host::Descriptor file(
        open((folder_ / name).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    require_made(file.is_open() ? 0 : errno, name);
    copy_content(file, name);
    fchmod(file.number(), (LIBARCHIVE(entry_perm)(entry) & 0111) != 0 ? 0755 : 0644);
    // To make, a source from the future would be newer than all that is built from it.
    const timespec time{std::min(LIBARCHIVE(entry_mtime)(entry), std::time(nullptr) - 1), 0};
    futimens(file.number(), std::array{time, time}.data());
  }

  // To nowhere, unless `file` is open. A zip file may lie about a size, so this counts for itself.
  void copy_content(const host::Descriptor& file, const fs::path& name) {
    while (const ssize_t count =
               LIBARCHIVE(read_data)(reader_.get(), block_.data(), block_.size())) {
      if (count < 0) refuse_unreadable("is damaged");
      require_room(bytes_ += count);
      for (ssize_t done = 0; file.is_open() && done < count;) {
        const ssize_t written = write(file.number(), &block_[done], count - done);
        require_made(written < 0 ? errno : 0, name);
        done += written;
      }
    }
  }

  void copy_earlier(const fs::path& original, const fs::path& name) {
    // tar gives a file that is named twice as a link to itself.
    if (original == name) return;
    std::error_code error;
    const std::uintmax_t size = file_size(folder_ / original, error);
    if (error) return leave_out(name);
    require_room(bytes_ += size);
    if (folders_.contains(name)) require_made(EISDIR, name);
    copy_file(folder_ / original, folder_ / name, fs::copy_options::overwrite_existing, error);
    require_made(error.value(), name);
  }

  // They come last, so that nothing is written through one.
  void make_links() {
    for (const auto& [name, target] : links_) {
      std::error_code error;
      if (create_symlink(target, folder_ / name, error); error) leave_out(name);
    }
    for (const auto& [name, target] : links_) {
      const fs::path link = folder_ / name;
      std::error_code error;
      if (!is_symlink(link, error)) continue;
      const bool loops = status(link, error).type() == fs::file_type::none;
      if (!loops && target.is_relative() &&
          isolation::is_within(host::real_path(link, getpid()).native(), folder_.native())) {
        continue;
      }
      fs::remove(link);
      leave_out(name);
    }
  }

  void leave_out(const fs::path& name) {
    result_.left_out.push_back(base::printable(name.native()));
  }

  Utf8Names names_;
  std::unique_ptr<archive, int (*)(archive*)> reader_{LIBARCHIVE(read_new)(),
                                                      LIBARCHIVE(read_free)};
  fs::path folder_;
  ArchiveLimits limits_;
  std::string block_ = std::string(65536, '\0');
  std::uintmax_t bytes_ = 0;
  int entries_ = 0;
  std::set<fs::path> folders_;
  std::map<fs::path, fs::path> links_;
  Unpacked result_;
};

}  // namespace

std::string archive_stem(const fs::path& file) {
  const std::string name = file.filename();
  const auto* ending = std::ranges::find_if(
      kArchiveEndings, [&](std::string_view each) { return boost::iends_with(name, each); });
  return name.substr(0, name.size() - (ending == kArchiveEndings.end() ? 0 : ending->size()));
}

bool has_archive_name(const fs::path& file) { return archive_stem(file) != file.filename(); }

Unpacked unpack(const fs::path& file, const fs::path& folder, const ArchiveLimits& limits) {
  create_directories(folder);
  if (!is_empty(folder)) base::cannot("unpack into", folder, ENOTEMPTY);
  return Unpacker(canonical(folder), limits).unpack(file);
}

}  // namespace project
