#include "crowd.hpp"

#include "town.hpp"

#include "ninefold/core/random.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

#include <algorithm>
#include <deque>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace ninefold::bench {

using Clock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

class Typist {
public:
    Typist(asio::io_context& io, int port, Observations& seen) : stream_(io), seen_(seen) {
        stream_.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
        stream_.set_option(asio::ip::tcp::no_delay(true));
        read();
    }

    bool is_waiting() const { return !awaited_.empty(); }

    void type(std::string_view line, std::string_view sign) {
        const std::string bytes = std::string(line) + '\n';
        awaited_ = sign;
        sent_ = Clock::now();
        asio::write(stream_, asio::buffer(bytes));
    }

    void type_from_mix(std::size_t command) {
        command_ = command;
        type(mix[command].line, mix[command].sign);
    }

    /// When each health line came.
    std::vector<Clock::time_point> rounds;

private:
    void read() {
        stream_.async_read_some(
            asio::buffer(buffer_), [this](const std::error_code& error, std::size_t count) {
                if (error) {
                    throw std::system_error(error, "a player lost its connection");
                }
                unread_.append(buffer_.data(), count);
                hear_deliveries(Clock::now());
                read();
            });
    }

    void hear_deliveries(Clock::time_point now) {
        for (auto end = unread_.find(end_of_prompt); end != std::string::npos;
             end = unread_.find(end_of_prompt)) {
            hear({unread_.data(), end + end_of_prompt.size()}, now);
            unread_.erase(0, end + end_of_prompt.size());
        }
    }

    void hear(std::string_view text, Clock::time_point now) {
        if (text.find("| the golem") != std::string_view::npos) {
            rounds.push_back(now);
        }
        if (!is_waiting() || text.find(awaited_) == std::string_view::npos) {
            return;
        }
        awaited_ = {};
        if (const auto command = std::exchange(command_, std::nullopt)) {
            seen_.round_trips.push_back(Microseconds(now - sent_).count());
            seen_.answer_bytes[*command] += text.size();
            ++seen_.answers[*command];
        }
    }

    asio::ip::tcp::socket stream_;
    Observations& seen_;
    std::array<char, 2048> buffer_{};
    std::string unread_;
    std::string_view awaited_;
    std::optional<std::size_t> command_;
    Clock::time_point sent_;
};

namespace {

void note_lateness(const std::vector<Clock::time_point>& rounds, Observations& seen) {
    if (rounds.size() < 2) {
        return;
    }
    std::vector<double> offsets;
    offsets.reserve(rounds.size());
    for (const Clock::time_point came : rounds) {
        const auto due = rounds.front() + round_period * std::ssize(offsets);
        offsets.push_back(Microseconds(came - due).count());
    }
    const double earliest = std::ranges::min(offsets);
    for (const double offset : offsets) {
        seen.lateness.push_back(offset - earliest);
    }
    seen.drift.push_back(offsets.back());
}

bool is_fighter(std::size_t player) {
    return player % 2 == 0;
}

} // namespace

struct Crowd::Members {
    void await_answers() {
        const auto deadline = Clock::now() + std::chrono::seconds{60};
        for (const Typist& typist : typists) {
            while (typist.is_waiting()) {
                if (io.run_one_until(deadline) == 0) {
                    throw std::runtime_error("a player had no answer for a minute");
                }
            }
        }
    }

    /// Gives each player a turn, at even steps through `span`.
    void in_turn(Clock::time_point start, Clock::duration span, const auto& act) {
        for (std::size_t player = 0; player < typists.size(); ++player) {
            io.poll(); // Even when it is behind, it must hear answers promptly.
            io.run_until(start + span * static_cast<long>(player) / std::ssize(typists));
            act(player);
        }
    }

    asio::io_context io{1};
    Observations seen;
    std::deque<Typist> typists;
    Random random{1};
};

Crowd::Crowd(int port, int players, Entry entry) : members_(std::make_unique<Members>()) {
    constexpr int logins_at_once = 100;
    for (int player = 0; player < players; ++player) {
        members_->typists.emplace_back(members_->io, port, members_->seen)
            .type(entry == Entry::log_in ? login_of(player) : "look", "Exits:");
        if ((player + 1) % logins_at_once == 0 || player + 1 == players) {
            members_->await_answers();
        }
    }
}

Crowd::~Crowd() = default;

void Crowd::start_fights() {
    members_->in_turn(Clock::now(), round_period, [this](std::size_t player) {
        if (is_fighter(player)) {
            members_->typists[player].type("kill golem", "| the golem");
        }
    });
    members_->await_answers();
}

Observations Crowd::play(std::chrono::seconds length) {
    Members& all = *members_;
    const auto type_something = [&all](std::size_t player) {
        const std::size_t command = all.random.next() % mix.size();
        if (all.typists[player].is_waiting()) {
            ++all.seen.skipped;
        } else {
            all.typists[player].type_from_mix(mix[command].walks && is_fighter(player) ? 0
                                                                                       : command);
        }
    };
    for (Typist& typist : all.typists) {
        typist.rounds.clear();
    }
    const auto start = Clock::now();
    for (std::chrono::seconds passed{0}; passed < length; ++passed) {
        all.in_turn(start + passed, std::chrono::seconds{1}, type_something);
    }
    all.await_answers();
    for (const Typist& typist : all.typists) {
        note_lateness(typist.rounds, all.seen);
    }
    return std::exchange(all.seen, {});
}

} // namespace ninefold::bench
