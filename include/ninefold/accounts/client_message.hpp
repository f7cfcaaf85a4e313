#pragma once

#include "ninefold/view/feed.hpp"

#include <string>
#include <string_view>
#include <variant>

// The GMCP messages that a client may send.

namespace ninefold::accounts {

/// `Core.Hello`.
struct Hello {
    /// Its name and version, safe to log.
    std::string client;
};

/// `Core.Supports.Set`, `.Add` and `.Remove`.
struct Supports {
    enum class Change : std::uint8_t { set, add, remove };

    Change change = Change::set;
    view::Topics topics;
    /// Whether `Char.Login` is named.
    bool login = false;

    [[nodiscard]] view::Topics applied_to(view::Topics before) const;
};

/// `Core.Ping`.
struct Ping {};

/// `Char.Login.Credentials`.
struct Credentials {
    std::string account;
    std::string password;
};

/// The first stands for any message that is unknown or malformed.
using ClientMessage = std::variant<std::monostate, Hello, Supports, Ping, Credentials>;

[[nodiscard]] ClientMessage read_client_message(std::string_view message);

} // namespace ninefold::accounts
