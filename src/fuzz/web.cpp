#include "input.hpp"

#include "ninefold/net/proxy_header.hpp"
#include "ninefold/net/upgrade.hpp"

namespace ninefold::fuzz {

/// Reads the input as each thing that comes before a session, and then as a WebSocket's frames. Its
/// first byte picks the subprotocol, and the size of each read.
void try_input(std::string_view input) {
    if (input.empty()) {
        return;
    }
    const std::size_t read_size = 1U + static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    input = input.substr(net::parse_proxy_header(input).size);

    const std::array<std::string, 2> listed{"10.0.0.0/8", "https://friend.example"};
    const net::ParsedRequest parsed = net::parse_request(input);
    const auto verdict = net::judge_upgrade(parsed.request, listed);
    const auto address = net::forwarded_address(parsed.request, "10.0.0.1", listed);

    net::WebSocket socket(read_size % 2 == 0 ? net::WebSocket::Subprotocol::gmcp
                                             : net::WebSocket::Subprotocol::telnet);
    socket.send(verdict.index() == 0 ? address.value_or("")
                                     : net::to_bytes(std::get<1>(verdict), parsed.request));
    for (std::size_t at = parsed.size; at < input.size(); at += read_size) {
        std::string_view bytes = input.substr(at, read_size);
        while (const auto line = socket.receive(bytes)) {
            socket.send_gmcp(line->bytes);
            socket.prompt(line->bytes);
        }
        socket.output().clear();
    }
    socket.finish();
}

} // namespace ninefold::fuzz
