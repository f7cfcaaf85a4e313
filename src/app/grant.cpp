#include "subcommands.hpp"

#include "ninefold/store/database.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::app {

int grant(const std::string& name, const std::filesystem::path& state) {
    store::Database database(state, store::Database::IfMissing::fail);
    const auto granted = database.grant_admin(name);
    if (!granted) {
        throw std::runtime_error(fmt::format(
            "no character is called {} in {}: log in and create it first", name, state.string()));
    }
    fmt::print("{} is an admin, from their next login.\n", *granted);
    return success;
}

} // namespace ninefold::app
