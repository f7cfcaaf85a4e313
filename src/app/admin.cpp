// `ninefold admin`: one line to a running server, and its answer.

#include "subcommands.hpp"

#include "ninefold/accounts/link.hpp"
#include "ninefold/core/joined.hpp"
#include "ninefold/core/local_socket.hpp"
#include "ninefold/core/unnamed_file.hpp"
#include "ninefold/net/protocol.hpp"
#include "ninefold/text/player_text.hpp"

#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <csignal>

namespace ninefold::app {

int run_staff_command(const std::vector<std::string>& words, const std::filesystem::path& state) {
    const text::PlayerText line(joined(words, " "));
    const int connection = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    try {
        sockaddr_un address{.sun_family = AF_UNIX};
        const LocalSocketName name(state / console_socket);
        name.text().copy(address.sun_path, sizeof address.sun_path - 1);
        if (::connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
            0) {
            throw std::system_error(errno, std::generic_category());
        }
    } catch (const std::system_error& fault) {
        throw std::runtime_error(
            fault.code() == std::errc::permission_denied
                ? fmt::format("only the owner of {} may do that", state.string())
                : fmt::format("no server is running on {}; name its folder with --state",
                              state.string()));
    }

    write_all(connection, std::string(line.view()) + '\n');
    std::string answer;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = ::read(connection, block.data(), block.size())) > 0;) {
        answer.append(block.data(), static_cast<std::size_t>(count));
    }
    const bool refused = std::erase(answer, accounts::console_refusal) > 0;
    if (std::erase(answer, accounts::console_success) == 0 && answer.empty() && !refused) {
        throw std::runtime_error("the server ended without an answer; see its log");
    }
    std::erase(answer, '\r');
    fmt::print(refused ? stderr : stdout, "{}", answer);
    return refused ? failure : success;
}

} // namespace ninefold::app
