// The subcommands that work on the state folder, whether or not a server is running on it.

#include "subcommands.hpp"

#include "ninefold/store/database.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::app {

int set_admin(const std::string& name, bool admin, const std::filesystem::path& state) {
    store::Database database(state, store::Database::IfMissing::fail);
    const auto spelling = admin ? database.grant_admin(name) : database.revoke_admin(name);
    if (!spelling) {
        throw std::runtime_error(fmt::format("no character is called {} in {}{}", name,
                                             state.string(),
                                             admin ? ": log in and create it first" : ""));
    }
    fmt::print("{} is {}an admin.\n", *spelling, admin ? "" : "not ");
    return success;
}

int back_up(const std::filesystem::path& state, const std::filesystem::path& folder) {
    store::Database(state, store::Database::IfMissing::fail).copy_to(folder);
    fmt::print("Copied {} to {}.\n", state.string(), folder.string());
    return success;
}

} // namespace ninefold::app
