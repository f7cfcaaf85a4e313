#pragma once

#include <string_view>

namespace ninefold::accounts {

/// What the server's admin reads. A password never comes here, nor a line typed at login.
class Log {
public:
    virtual ~Log() = default;

    virtual void info(std::string_view line) = 0;
    virtual void warn(std::string_view line) = 0;
    virtual void error(std::string_view line) = 0;
};

} // namespace ninefold::accounts
