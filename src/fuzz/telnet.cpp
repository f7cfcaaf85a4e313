#include "ninefold/net/telnet.hpp"

#include "input.hpp"

namespace ninefold::fuzz {

/// Feeds the input to the telnet codec. Its first byte sets the size of each read, so that
/// sequences are split at every point.
void try_input(std::string_view input) {
    if (input.empty()) {
        return;
    }
    const std::size_t read_size = 1U + static_cast<unsigned char>(input.front());
    net::Telnet telnet;
    for (std::size_t at = 1; at < input.size(); at += read_size) {
        for (std::string_view bytes = input.substr(at, read_size); !bytes.empty();) {
            if (const auto line = telnet.receive(bytes)) {
                telnet.send(line->bytes);
                telnet.send_gmcp(line->bytes);
                telnet.hide_input(line->bytes.size() % 2 == 0);
                telnet.prompt("> ");
            }
        }
        telnet.output().clear();
    }
    telnet.finish();
}

} // namespace ninefold::fuzz
