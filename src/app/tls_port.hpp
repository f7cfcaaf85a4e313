#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/content/server_settings.hpp"
#include "ninefold/net/server.hpp"

#include <filesystem>

namespace ninefold::app {

/// The encrypted port, if the settings ask for one.
class TlsPort {
public:
    TlsPort(net::Server& server, std::string address, std::filesystem::path data,
            accounts::Log& log)
        : server_(server), address_(std::move(address)), data_(std::move(data)), log_(log) {}

    /// Reads the certificate and key again, and opens the port if it is not yet open.
    /// Throws `std::runtime_error`, and then the certificate in use is kept.
    void renew(const content::ServerSettings& settings);

    [[nodiscard]] std::optional<std::uint16_t> port() const { return port_; }

private:
    net::Server& server_;
    std::string address_;
    std::filesystem::path data_;
    accounts::Log& log_;
    std::optional<std::uint16_t> port_;
};

} // namespace ninefold::app
