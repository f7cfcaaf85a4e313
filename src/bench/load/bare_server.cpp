#include "bare_server.hpp"

#include "ninefold/core/random.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

namespace ninefold::bench {
namespace {

struct Script {
    std::array<std::string, mix.size()> answers;
    std::string news = fmt::format("{:<60}{}", "Someone arrives.", end_of_prompt);
    std::string round = fmt::format("{:<200}{}", health_line, end_of_prompt);
    /// How many others get the news, for each line.
    double onlookers = 0;
    double news_owed = 0;
    std::vector<asio::ip::tcp::socket*> everyone;
    Random random{1};
};

class BareConnection : public std::enable_shared_from_this<BareConnection> {
public:
    BareConnection(asio::ip::tcp::socket stream, Script& script)
        : stream_(std::move(stream)), script_(script) {
        stream_.set_option(asio::ip::tcp::no_delay(true));
        script.everyone.push_back(&stream_);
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
        const std::string_view line(input_.data(), length - 1);
        const auto* command = std::ranges::find_if(
            mix, [&](const Command& one) { return line.starts_with(one.line); });
        if (line == attack) {
            beat_ = std::make_unique<asio::steady_timer>(stream_.get_executor(),
                                                         std::chrono::steady_clock::now());
            await_round();
        }
        input_.erase(0, length);
        const auto index = static_cast<std::size_t>(command - mix.begin()) % mix.size();
        asio::async_write(stream_, asio::buffer(script_.answers[index]),
                          [self = shared_from_this()](const std::error_code& error, std::size_t) {
                              if (!error) {
                                  self->read();
                              }
                          });
        for (script_.news_owed += script_.onlookers; script_.news_owed >= 1; --script_.news_owed) {
            std::error_code ignored;
            script_.everyone[script_.random.next() % script_.everyone.size()]->write_some(
                asio::buffer(script_.news), ignored);
        }
    }

    void await_round() {
        beat_->async_wait([self = shared_from_this()](const std::error_code&) {
            std::error_code gone;
            self->stream_.write_some(asio::buffer(self->script_.round), gone);
            self->beat_->expires_at(self->beat_->expiry() + round_period);
            self->await_round();
        });
    }

    asio::ip::tcp::socket stream_;
    Script& script_;
    std::string input_;
    std::unique_ptr<asio::steady_timer> beat_;
};

void accept_bare(asio::ip::tcp::acceptor& acceptor, Script& script) {
    acceptor.async_accept([&](const std::error_code& error, asio::ip::tcp::socket stream) {
        if (error) {
            throw std::system_error(error, "accept");
        }
        std::make_shared<BareConnection>(std::move(stream), script)->read();
        accept_bare(acceptor, script);
    });
}

} // namespace

void serve_bare(const AnswerSizes& sizes, double onlookers) {
    Script script{.onlookers = onlookers};
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const std::size_t text = std::max(sizes[i], end_of_prompt.size()) - end_of_prompt.size();
        script.answers[i] = fmt::format("{:<{}}{}", mix[i].sign, text, end_of_prompt);
    }
    asio::io_context io(1);
    asio::ip::tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
    fmt::print("listening on 127.0.0.1:{}\n", acceptor.local_endpoint().port());
    std::fflush(stdout);
    accept_bare(acceptor, script);
    io.run();
}

} // namespace ninefold::bench
