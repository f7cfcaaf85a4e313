#pragma once

#include "subcommands.hpp"

#include "ninefold/accounts/log.hpp"
#include "ninefold/content/server_settings.hpp"
#include "ninefold/net/server.hpp"

namespace ninefold::app {

/// The ports that the options and the settings ask for.
class Ports {
public:
    Ports(net::Server& server, const ServeOptions& options, accounts::Log& log)
        : server_(server), options_(options), log_(log) {}

    /// Opens them all, and logs how to connect. Throws `std::runtime_error`.
    void open(const content::ServerSettings& settings, bool is_restart);

    /// Reads any certificate again, and opens the ports that the settings have gained. Throws
    /// `std::runtime_error`, and then the certificate in use is kept.
    void renew(const content::ServerSettings& settings);

    [[nodiscard]] std::uint16_t plain() const { return plain_; }
    [[nodiscard]] std::optional<std::uint16_t> tls() const { return tls_; }

private:
    void renew_tls(const content::TlsSettings& tls);
    void open_web(const content::WebSettings& web);

    net::Server& server_;
    const ServeOptions& options_;
    accounts::Log& log_;
    std::uint16_t plain_ = 0;
    std::optional<std::uint16_t> tls_;
    bool has_web_ = false;
};

} // namespace ninefold::app
