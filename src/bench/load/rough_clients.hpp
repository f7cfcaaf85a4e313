#pragma once

#include <stop_token>
#include <string>

namespace ninefold::bench {

/// Clients that never read, send a byte a second, flood, vanish during a login, or reconnect in a
/// loop, all at once until they are asked to stop. Says how many connections they made.
[[nodiscard]] std::string loose_the_rabble(int port, const std::stop_token& stop);

} // namespace ninefold::bench
