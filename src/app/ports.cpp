#include "ports.hpp"

#include <fmt/format.h>

namespace ninefold::app {

void Ports::open(const content::ServerSettings& settings, bool is_restart) {
    try {
        if (settings.tls) {
            renew_tls(*settings.tls);
        }
    } catch (const std::runtime_error& fault) {
        // The settings may be about to be replaced, and those who are playing must not be lost.
        if (!is_restart) {
            throw;
        }
        log_.error(fault.what());
    }
    server_.listen_for_console(options_.state / console_socket);
    const net::Endpoint bound = server_.listen(options_.endpoint);
    plain_ = bound.port;
    const bool everywhere = bound.address == "0.0.0.0" || bound.address == "::";
    log_.info("listening on " + bound.text());
    log_.info(fmt::format("to play, run: telnet {} {}", everywhere ? "localhost" : bound.address,
                          bound.port));
    if (settings.web || options_.web_port) {
        open_web(settings.web.value_or(content::WebSettings{}));
    }
    if (options_.metrics_port) {
        log_.info(
            "metrics on http://" +
            server_.listen({"127.0.0.1", *options_.metrics_port}, {net::Protocol::metrics}).text());
    }
}

void Ports::renew(const content::ServerSettings& settings) {
    if (settings.tls) {
        renew_tls(*settings.tls);
    }
    if (settings.web && !has_web_) {
        open_web(*settings.web);
    }
}

void Ports::renew_tls(const content::TlsSettings& tls) {
    server_.use_certificate(
        net::load_certificate(options_.data / tls.certificate, options_.data / tls.key));
    if (tls_) {
        log_.info("read the TLS certificate again");
        return;
    }
    const net::Endpoint bound = server_.listen(
        {options_.endpoint.address, static_cast<std::uint16_t>(tls.port)}, {.tls = true});
    tls_ = bound.port;
    log_.info("listening for TLS on " + bound.text());
}

void Ports::open_web(const content::WebSettings& web) {
    const auto usual = static_cast<std::uint16_t>(options_.endpoint.port == 0 ? 0 : web.port);
    try {
        const net::Endpoint bound =
            server_.listen({options_.endpoint.address, options_.web_port.value_or(usual)},
                           {net::Protocol::web, web.tls});
        has_web_ = true;
        log_.info(fmt::format("web client on {}://{}", web.tls ? "https" : "http", bound.text()));
    } catch (const std::runtime_error& fault) {
        if (options_.web_port) {
            throw;
        }
        log_.warn(fmt::format("there is no web client: {}; choose another port with --web-port",
                              fault.what()));
    }
}

} // namespace ninefold::app
