#pragma once

#include "ninefold/net/compressor.hpp"
#include "ninefold/net/line.hpp"
#include "ninefold/net/options.hpp"
#include "ninefold/net/parser.hpp"
#include "ninefold/net/profile.hpp"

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

    /// Takes bytes off the front of `bytes` until a line or a GMCP message is complete, or none
    /// are left.
    std::optional<InputLine> receive(std::string_view& bytes);
    [[nodiscard]] const Profile& profile() const { return profile_; }

    /// A bare "\n" goes out as CR LF.
    void send(std::string_view text);
    /// Sends the text and the mark that tells a client it is a prompt.
    void prompt(std::string_view text);
    /// Asks the client not to show what is typed, or to show it again.
    void hide_input(bool hidden);
    /// Does nothing unless the client has agreed to GMCP.
    void send_gmcp(std::string_view message);

    /// True from when the client agrees to MSSP until `send_listing`.
    [[nodiscard]] bool owes_listing() const { return owes_listing_; }
    void send_listing(const Listing& listing);

    /// Ends any compression, so that the client sees a whole stream.
    void finish();
    /// The bytes that wait to be sent, counted without compressing them.
    [[nodiscard]] std::size_t backlog() const { return ready_.size() + output_.size(); }
    /// Everything for the client so far. Each call costs a flush of any compression.
    std::string& output();

private:
    void obey(Command command);
    void negotiate(Negotiation message);
    /// What follows the first agreement to an option.
    void begin(Option option);
    std::optional<InputLine> hear(Subnegotiation message);
    void answer_charset_request(std::string_view names);
    void subnegotiate(Option option, std::string_view payload);

    Parser parser_;
    Options options_;
    LineEditor editor_;
    Profile profile_;
    TerminalTypes terminal_types_;
    /// Each option begins once, however often a client turns it off and on.
    std::vector<Option> begun_;
    bool owes_listing_ = false;
    bool awaits_charset_ = false;
    int charset_answers_left_ = 3;

    Command prompt_mark_ = Command::go_ahead;
    std::unique_ptr<Compressor> compressor_;
    /// Not yet compressed. It follows `ready_`.
    std::string output_;
    std::string ready_;
};

} // namespace ninefold::net
