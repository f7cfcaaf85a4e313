#pragma once

#include "support/harness.hpp"

namespace ninefold::testing {

/// Folders for the real program: the frozen data with fair/area.json added, and no state yet.
/// Players start on the green, where a pedlar trades. North of it are mice and a deadly reaper.
class GameFolders {
public:
    /// Each patch is JSON, merged into that section of the data.
    explicit GameFolders(std::string_view game_patch = "{}", std::string_view server_patch = "{}");

    /// The arguments of `serve`, on a free port.
    std::vector<std::string> serving(std::uint64_t seed = 1) const;
    std::filesystem::path state() const { return folder_.path() / "state"; }

private:
    ScratchFolder folder_;
};

/// A client that has logged in, with the password "open sesame" unless it is given one.
class LoggedInClient : public Client {
public:
    enum class Is : std::uint8_t { new_here, known };

    LoggedInClient(int port, const std::string& name, Is is,
                   const std::string& password = "open sesame");

    /// Gives all that came until the line had run. Prompts can't mark that, since they also follow
    /// what others do, so it types `worth` next and waits for the answer.
    std::string types(const std::string& line);
};

std::string text_of_file(const std::filesystem::path& file);

} // namespace ninefold::testing
