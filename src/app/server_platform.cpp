#include "server_platform.hpp"

namespace ninefold::app {

net::Limits limits_from(const content::ServerSettings& settings) {
    const content::TlsSettings tls = settings.tls.value_or(content::TlsSettings{});
    // A browser opens several connections at once to fetch the page.
    constexpr int openings_per_connection = 3;
    return {.output_bytes = static_cast<std::size_t>(settings.output_buffer_bytes),
            .queued_lines = static_cast<std::size_t>(settings.queued_commands),
            .lines = {.count = settings.commands_per_second, .burst = settings.command_burst},
            .opening_time = tls.handshake_time,
            .openings_per_address = openings_per_connection * settings.connections_per_address,
            .handshakes = {.count = tls.handshakes_per_second, .burst = tls.handshakes_per_second},
            .handshakes_per_address = {tls.handshakes_per_address, std::chrono::minutes{1},
                                       tls.handshakes_per_address / 2},
            .trusted = settings.trusted_addresses,
            .proxies = settings.proxies,
            .origins = settings.web.value_or(content::WebSettings{}).origins};
}

void ServerPlatform::in_background(Job work, Job then) {
    background_.add([this, work = std::move(work), then = std::move(then)] {
        work();
        server_.post(then);
    });
}

bool ServerPlatform::still_holds(const content::DataFiles& source) {
    try {
        return content::holds_only(data_, source);
    } catch (const std::exception&) {
        return false; // Reading it will say why.
    }
}

// Whatever goes wrong in reading, the game that is running must not end.
content::Loaded ServerPlatform::read_data(std::shared_ptr<Symbols> symbols) {
    try {
        return content::load(data_, {}, std::move(symbols));
    } catch (const std::exception& error) {
        return {.diagnostics = {.listed = {{.file = data_.string(), .message = error.what()}},
                                .errors = 1}};
    }
}

void ServerPlatform::apply(const content::ServerSettings& settings) {
    server_.set_limits(limits_from(settings));
    backups_.follow(settings.backups);
}

} // namespace ninefold::app
