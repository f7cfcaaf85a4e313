#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <thread>

namespace ninefold::app {

/// Notices edits to the data files in a folder and its subfolders, new ones included. It watches
/// folders and not files, so an editor that saves by renaming is seen like any other.
/// If another folder takes the path, that is an edit too, and the new folder is watched instead.
class FolderWatch {
public:
    /// `changed` is called on the watch's own thread, once a burst of edits has died down.
    /// Throws `std::system_error` if the folder cannot be watched.
    FolderWatch(std::filesystem::path folder, std::function<void()> changed);
    ~FolderWatch();
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;

private:
    void run(const std::stop_token& stop);
    /// Watches the folders that are in the tree now, and no others.
    void renew_watches();

    std::filesystem::path folder_;
    std::function<void()> changed_;
    int events_ = -1;
    std::set<int> watches_;
    int top_watch_ = -1;
    std::jthread thread_;
};

} // namespace ninefold::app
