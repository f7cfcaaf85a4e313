#include "folder_watch.hpp"

#include "ninefold/text/words.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

namespace ninefold::app {
namespace {

namespace fs = std::filesystem;

/// How long the folder must be left alone before its edits count as done.
constexpr std::chrono::milliseconds lull{200};

/// Gives the number of the watch on whichever folder now has this path, or -1. Watching a folder
/// again changes nothing and gives the same number, so the number identifies the folder.
int watch_folder(int events, const fs::path& folder) {
    return ::inotify_add_watch(events, folder.c_str(),
                               IN_MASK_ADD | IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVE |
                                   IN_MOVE_SELF);
}

/// Adds each watch to `seen`, which stops a circle of links. False if `folder` cannot be watched.
bool watch_tree(int events, const fs::path& folder, std::set<int>& seen) {
    const int watch = watch_folder(events, folder);
    if (watch < 0 || !seen.insert(watch).second) {
        return watch >= 0;
    }
    // A folder that goes while it is being listed makes an event of its own.
    std::error_code gone;
    for (fs::directory_iterator at(folder, gone); !gone && at != end(at); at.increment(gone)) {
        std::error_code ignored;
        if (at->is_directory(ignored) && !at->path().filename().string().starts_with('.')) {
            watch_tree(events, at->path(), seen);
        }
    }
    return true;
}

bool concerns_data(std::uint32_t mask, std::string_view name) {
    return !name.starts_with('.') && ((mask & (IN_ISDIR | IN_MOVE_SELF | IN_Q_OVERFLOW)) != 0 ||
                                      text::lowered(name).ends_with(".json"));
}

/// Waits up to one lull for events, and says whether any of them matters.
bool take_events(int events) {
    pollfd wanted{.fd = events, .events = POLLIN};
    ::poll(&wanted, 1, static_cast<int>(lull.count()));
    std::array<char, 4096> bytes{};
    const ssize_t size = ::read(events, bytes.data(), bytes.size());
    bool matters = false;
    for (const char* at = bytes.data(); at - bytes.data() < size;) {
        inotify_event event;
        std::memcpy(&event, at, sizeof event);
        at += sizeof event;
        matters = matters || concerns_data(event.mask, {at, ::strnlen(at, event.len)});
        at += event.len;
    }
    return matters;
}

} // namespace

FolderWatch::FolderWatch(fs::path folder, std::function<void()> changed)
    : folder_(std::move(folder)), changed_(std::move(changed)),
      events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
    if (events_ < 0 || !watch_tree(events_, folder_, watches_)) {
        const int cause = errno;
        ::close(events_);
        throw std::system_error(cause, std::generic_category(), "cannot watch " + folder_.string());
    }
    top_watch_ = watch_folder(events_, folder_);
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

FolderWatch::~FolderWatch() {
    thread_ = {};
    ::close(events_);
}

void FolderWatch::renew_watches() {
    const std::set<int> before = std::exchange(watches_, {});
    watch_tree(events_, folder_, watches_);
    for (const int watch : before) {
        if (!watches_.contains(watch)) {
            ::inotify_rm_watch(events_, watch);
        }
    }
}

void FolderWatch::run(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point due = Clock::time_point::max();
    while (!stop.stop_requested()) {
        const bool edited = take_events(events_);
        // No event comes when another folder takes this one's path, or a link to it is changed.
        const int top = watch_folder(events_, folder_);
        if (std::exchange(top_watch_, top) != top || edited) {
            due = Clock::now() + lull;
        } else if (due <= Clock::now()) {
            due = Clock::time_point::max();
            // Before the files are read, so that no edit in a new folder falls between the two.
            renew_watches();
            changed_();
        }
    }
}

} // namespace ninefold::app
