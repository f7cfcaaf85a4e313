#include "upsets.hpp"

#include "load_client.hpp"
#include "rough_clients.hpp"
#include "town.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <thread>

namespace ninefold::bench {
namespace {

/// Players who all connect at once, each sending its login and then some more.
class LoginBurst {
public:
    LoginBurst(int port, Role role, std::string_view then, std::string_view sign) {
        for (int member = 0; member < headcount(role); ++member) {
            members_.emplace_back(io_, port, unused_);
        }
        int member = 0;
        for (LoadClient& typist : members_) {
            typist.type(login_of(role, member++).append(then), sign);
        }
    }

    void await_answers() { bench::await_answers(io_, members_); }

    void listen_until(const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { io_.stop(); });
        io_.run();
    }

    [[nodiscard]] const std::deque<LoadClient>& members() const { return members_; }

private:
    asio::io_context io_{1};
    Answers unused_;
    std::deque<LoadClient> members_;
};

std::string hold_a_brawl(int port, const std::stop_token& stop) {
    LoginBurst gang(port, Role::brawler, fmt::format("\n{}", attack), health_line);
    gang.listen_until(stop);
    const auto rounds = [](const LoadClient& typist) { return typist.rounds.size(); };
    const std::size_t fewest = rounds(*std::ranges::min_element(gang.members(), {}, rounds));
    if (fewest < 2) {
        throw std::runtime_error("the brawl did not start");
    }
    return fmt::format("{} fought for {} rounds", gang.members().size(), fewest);
}

/// It lasts until everyone is in, however long that takes.
std::string storm_the_gate(int port, const std::stop_token& stop) {
    LoginBurst gang(port, Role::latecomer, "", "Exits:");
    gang.await_answers();
    gang.listen_until(stop);
    return fmt::format("all {} got in", gang.members().size());
}

/// The wait shows how far behind the game its saves are.
std::string ask_for_saves(int port, const std::stop_token& stop) {
    asio::io_context io(1);
    Answers unused;
    std::deque<LoadClient> asker;
    const auto wait_for = [&](std::string_view line, std::string_view sign) {
        const auto start = std::chrono::steady_clock::now();
        asker.front().type(line, sign);
        await_answers(io, asker);
        return std::chrono::steady_clock::now() - start;
    };
    asker.emplace_back(io, port, unused);
    wait_for(login_of(Role::latecomer, 0), "Exits:");
    std::chrono::steady_clock::duration longest{};
    while (!stop.stop_requested()) {
        std::this_thread::sleep_for(std::chrono::seconds{1});
        longest = std::max(longest, wait_for("save", "Saved."));
    }
    return fmt::format("the longest took {} ms", longest / std::chrono::milliseconds{1});
}

} // namespace

std::vector<Upset> upsets() {
    return {{"a save a second", ask_for_saves},
            {"logins at once", storm_the_gate},
            {"a brawl", hold_a_brawl},
            {"rough clients", loose_the_rabble}};
}

} // namespace ninefold::bench
