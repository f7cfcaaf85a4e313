#include "bare_server.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>

namespace ninefold::bench {
namespace {

using Answers = std::array<std::string, mix.size()>;

class BareConnection : public std::enable_shared_from_this<BareConnection> {
public:
    BareConnection(asio::ip::tcp::socket stream, const Answers& answers)
        : stream_(std::move(stream)), answers_(answers) {
        stream_.set_option(asio::ip::tcp::no_delay(true));
    }

    void read() {
        asio::async_read_until(
            stream_, asio::dynamic_buffer(input_), '\n',
            [self = shared_from_this()](const std::error_code& error, std::size_t length) {
                if (!error) {
                    self->answer(length);
                }
            });
    }

private:
    void answer(std::size_t length) {
        const auto* command =
            std::ranges::find(mix, std::string_view(input_.data(), length - 1), &Command::line);
        input_.erase(0, length);
        const auto index = static_cast<std::size_t>(command - mix.begin()) % mix.size();
        asio::async_write(stream_, asio::buffer(answers_[index]),
                          [self = shared_from_this()](const std::error_code& error, std::size_t) {
                              if (!error) {
                                  self->read();
                              }
                          });
    }

    asio::ip::tcp::socket stream_;
    const Answers& answers_;
    std::string input_;
};

void accept_bare(asio::ip::tcp::acceptor& acceptor, const Answers& answers) {
    acceptor.async_accept([&](const std::error_code& error, asio::ip::tcp::socket stream) {
        if (error) {
            throw std::system_error(error, "accept");
        }
        std::make_shared<BareConnection>(std::move(stream), answers)->read();
        accept_bare(acceptor, answers);
    });
}

} // namespace

void serve_bare(const AnswerSizes& sizes) {
    Answers answers;
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const std::size_t text = std::max(sizes[i], end_of_prompt.size()) - end_of_prompt.size();
        answers[i] = fmt::format("{:<{}}{}", mix[i].sign, text, end_of_prompt);
    }
    asio::io_context io(1);
    asio::ip::tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
    fmt::print("listening on 127.0.0.1:{}\n", acceptor.local_endpoint().port());
    std::fflush(stdout);
    accept_bare(acceptor, answers);
    io.run();
}

} // namespace ninefold::bench
