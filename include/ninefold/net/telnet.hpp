#pragma once

#include "ninefold/net/codec.hpp"
#include "ninefold/net/compressor.hpp"
#include "ninefold/net/options.hpp"
#include "ninefold/net/parser.hpp"

#include <vector>

namespace ninefold::net {

class Telnet final : public Codec {
public:
    /// Starts with the server's offers in `output`.
    Telnet();

    std::optional<InputLine> receive(std::string_view& bytes) override;
    [[nodiscard]] const Profile& profile() const override { return profile_; }

    /// A bare "\n" goes out as CR LF.
    void send(std::string_view text) override;

    /// Sends the text and the mark that tells a client it is a prompt.
    void prompt(std::string_view text) override;

    void hide_input(bool hidden) override;
    void send_gmcp(std::string_view message) override;
    [[nodiscard]] bool owes_listing() const override { return owes_listing_; }
    void send_listing(const Listing& listing) override;

    /// Ends any compression, so that the client sees a whole stream.
    void finish() override;

    [[nodiscard]] std::size_t backlog() const override { return ready_.size() + output_.size(); }
    std::string& output() override;

    NINEFOLD_FIELDS(parser_, options_, editor_, profile_, terminal_types_, begun_, owes_listing_,
                    awaits_charset_, charset_answers_left_, prompt_mark_, compressor_, output_,
                    ready_)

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
    std::optional<Compressor> compressor_;
    /// Not yet compressed. It follows `ready_`.
    std::string output_;
    std::string ready_;
};

} // namespace ninefold::net
