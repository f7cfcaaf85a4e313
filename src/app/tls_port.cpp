#include "tls_port.hpp"

namespace ninefold::app {

void TlsPort::renew(const content::ServerSettings& settings) {
    if (!settings.tls) {
        return;
    }
    const content::TlsSettings& tls = *settings.tls;
    server_.use_certificate(net::load_certificate(data_ / tls.certificate, data_ / tls.key),
                            tls.handshake_time);
    if (port_) {
        log_.info("read the TLS certificate again");
        return;
    }
    const net::Endpoint bound =
        server_.listen_for_tls({address_, static_cast<std::uint16_t>(tls.port)});
    port_ = bound.port;
    log_.info("listening for TLS on " + bound.text());
}

} // namespace ninefold::app
