#pragma once

#include "ninefold/net/line.hpp"
#include "ninefold/net/options.hpp"
#include "ninefold/net/parser.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ninefold::net {

/// The server's end of one telnet conversation. It does no I/O: bytes from the client go into
/// `receive`, and bytes for the client gather in `output`.
class Telnet {
public:
    /// Starts with the server's offers in `output`.
    Telnet();

    /// Takes bytes off the front of `bytes` until a line is complete or none are left.
    std::optional<Line> receive(std::string_view& bytes);

    /// A bare "\n" goes out as CR LF.
    void send(std::string_view text);
    /// Sends the text and the mark that tells a client it is a prompt.
    void prompt(std::string_view text);
    /// Asks the client not to show what is typed, or to show it again.
    void hide_input(bool hidden);

    std::string& output() { return output_; }

private:
    void obey(Command command);

    Parser parser_;
    Options options_;
    LineEditor editor_;
    std::string output_;
};

} // namespace ninefold::net
