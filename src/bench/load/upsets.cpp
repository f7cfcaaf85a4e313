#include "upsets.hpp"

#include "load_client.hpp"
#include "rough_clients.hpp"
#include "town.hpp"

#include "ninefold/harness/process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace ninefold::bench {
namespace {

/// Players who all connect at once, each sending its login and then some more.
class LoginBurst {
public:
    LoginBurst(const Victim& victim, Role role, std::string_view then, std::string_view sign) {
        for (int member = 0; member < headcount(role); ++member) {
            members_.emplace_back(io_, victim.ports, unused_);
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

std::string hold_a_brawl(const Victim& victim, const std::stop_token& stop) {
    LoginBurst gang(victim, Role::brawler, fmt::format("\n{}", attack), health_line);
    gang.listen_until(stop);
    const auto rounds = [](const LoadClient& typist) { return typist.rounds.size(); };
    const std::size_t fewest = rounds(*std::ranges::min_element(gang.members(), {}, rounds));
    if (fewest < 2) {
        throw std::runtime_error("the brawl did not start");
    }
    return fmt::format("{} fought for {} rounds", gang.members().size(), fewest);
}

/// It lasts until everyone is in, however long that takes.
std::string storm_the_gate(const Victim& victim, const std::stop_token& stop) {
    LoginBurst gang(victim, Role::latecomer, "", "Exits:");
    gang.await_answers();
    gang.listen_until(stop);
    return fmt::format("all {} got in", gang.members().size());
}

/// One more player, who types a line over and over until `is_done`. Gives its longest wait.
std::string longest_wait(const Victim& victim, const Command& command,
                         std::chrono::milliseconds gap, const std::function<bool()>& is_done) {
    asio::io_context io(1);
    Answers unused;
    std::deque<LoadClient> asker;
    const auto wait_for = [&](std::string_view line, std::string_view sign) {
        const auto start = std::chrono::steady_clock::now();
        asker.front().type(line, sign);
        await_answers(io, asker);
        return std::chrono::steady_clock::now() - start;
    };
    asker.emplace_back(io, victim.ports, unused);
    wait_for(login_of(Role::latecomer, 0), "Exits:");
    std::chrono::steady_clock::duration longest{};
    while (!is_done()) {
        std::this_thread::sleep_for(gap);
        longest = std::max(longest, wait_for(command.line, command.sign));
    }
    return fmt::format("the longest wait was {} ms", longest / std::chrono::milliseconds{1});
}

/// The wait shows how far behind the game its saves are.
std::string ask_for_saves(const Victim& victim, const std::stop_token& stop) {
    return longest_wait(victim, {"save", "Saved."}, std::chrono::seconds{1},
                        [&] { return stop.stop_requested(); });
}

/// Has the staff command run once, and gives the longest that a player waited meanwhile.
std::string wait_through(const Victim& victim, const std::string& command) {
    std::future<void> ran;
    const std::string account =
        longest_wait(victim, {"inventory", "carrying"}, std::chrono::milliseconds{60}, [&] {
            if (!ran.valid()) {
                ran = std::async(std::launch::async, [&] {
                    harness::Program admin({"admin", "--state", victim.state, command},
                                           {victim.program});
                    if (const std::string said = admin.until_closed(); admin.exit_status() != 0) {
                        throw std::runtime_error(said);
                    }
                });
            }
            return ran.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        });
    ran.get();
    return account;
}

/// Each caller sends its hello, and hangs up three seconds later.
std::string offer_handshakes(const Victim& victim, const std::stop_token& stop) {
    constexpr int per_second = 500;
    const std::string hello = Wire::client_hello();
    asio::io_context io(1);
    std::deque<asio::ip::tcp::socket> callers;
    int ended = 0;
    int answered = 0;
    for (auto due = std::chrono::steady_clock::now(); !stop.stop_requested();
         due += std::chrono::microseconds{1'000'000 / per_second}) {
        std::this_thread::sleep_until(due);
        callers.emplace_back(io).connect(
            {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(victim.ports.tls)});
        std::error_code refused;
        callers.back().write_some(asio::buffer(hello), refused);
        if (std::ssize(callers) > 3L * per_second) {
            answered += callers.front().available(refused) > 0 ? 1 : 0;
            ++ended;
            callers.pop_front();
        }
    }
    return fmt::format("{} of {} were answered", answered, ended);
}

} // namespace

std::vector<Upset> upsets(Load load) {
    std::vector<Upset> all{{"a save a second", ask_for_saves},
                           {"logins at once", storm_the_gate},
                           {"a brawl", hold_a_brawl},
                           {"rough clients", [](const Victim& victim, const std::stop_token& stop) {
                                return loose_the_rabble(victim.ports.plain, stop);
                            }}};
    if (load == Load::real) {
        all.insert(all.end(), {{"TLS handshakes", offer_handshakes},
                               {"a reload of the players' area",
                                [](const Victim& victim, const std::stop_token&) {
                                    rename_the_ring(victim.data);
                                    return wait_through(victim, "reload");
                                }},
                               {"a reload of the gear",
                                [](const Victim& victim, const std::stop_token&) {
                                    add_an_item(victim.data);
                                    return wait_through(victim, "reload");
                                }},
                               {"a restart",
                                [](const Victim& victim, const std::stop_token&) {
                                    return wait_through(victim, "restart");
                                },
                                true}});
    }
    return all;
}

} // namespace ninefold::bench
