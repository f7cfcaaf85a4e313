// The subcommands that work on the state folder, whether or not a server is running on it.

#include "subcommands.hpp"

#include "ninefold/store/database.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::app {

int set_role(const std::string& name, const std::string& role, const std::filesystem::path& state,
             const std::filesystem::path& data) {
    const bool is_admin = role == content::admin_role;
    if (!role.empty() && !is_admin && !content::ServerSettings{}.role(role)) {
        const auto catalogue = load_or_report(data);
        if (!catalogue || !catalogue->server.role(role)) {
            throw std::runtime_error(fmt::format("the data in {} has no role called {}; the usual "
                                                 "ones are builder, moderator and admin",
                                                 data.string(), role));
        }
    }
    store::Database database(state, store::Database::IfMissing::fail);
    const auto spelling = database.set_role(name, role);
    if (!spelling) {
        throw std::runtime_error(fmt::format("no character is called {} in {}{}", name,
                                             state.string(),
                                             role.empty() ? "" : ": log in and create it first"));
    }
    database.audit(
        {system_date(), "Console", std::string(content::admin_role), "the shell",
         role.empty() ? "revoke " + *spelling : fmt::format("grant {} {}", *spelling, role)});
    const std::string title = is_admin ? "an admin" : "a " + role;
    fmt::print("{} is {}.\n", *spelling, role.empty() ? "not on the staff" : title);
    return success;
}

int back_up(const std::filesystem::path& state, const std::filesystem::path& folder) {
    store::Database(state, store::Database::IfMissing::fail).copy_to(folder);
    fmt::print("Copied {} to {}.\n", state.string(), folder.string());
    return success;
}

} // namespace ninefold::app
