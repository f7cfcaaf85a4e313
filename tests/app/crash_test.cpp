#include "app/state_audit.hpp"
#include "app/trader.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <numeric>

namespace ninefold::testing {
namespace {

using std::chrono::milliseconds;

// Rounds are quick, and every death leaves a corpse that anyone may loot. NPCs carry no coins and
// the pedlar buys at cost, so the wealth of the fair never changes.
constexpr std::string_view closed_economy = R"({
    "starting_coins": 1000,
    "timing": {"round_seconds": 0.1, "corpse_seconds": 1},
    "death": {"free_up_to_level": 0, "corpse_owned_seconds": 0},
    "npcs": {"coins": {"1": 0, "10": 0, "100": 0}},
    "gear": {"resale": 100, "attire_discount": 0}})";

/// Kills a busy server again and again, and audits its saves each time.
class CrashTrial {
public:
    explicit CrashTrial(std::uint64_t seed) : random_(seed) {
        Program server(folders_.serving());
        const int port = server.port();
        for (const std::string& name : names_) {
            LoggedInClient(port, name, LoggedInClient::Is::new_here).types("title 0\nsave");
        }
    }

    void play_and_kill() {
        INFO("kill " << ++kills);
        Program server(folders_.serving(random_.next()));
        const int port = server.port();
        // One only takes gifts, so nothing that it types can save it.
        const std::size_t idler = static_cast<std::size_t>(kills) % names_.size();
        const LoggedInClient idle(port, names_[idler], LoggedInClient::Is::known);

        std::map<std::string, Trader> traders;
        for (const std::string& name : names_) {
            if (name != names_[idler]) {
                // Anyone's `save` hurries everyone's, so half of the runs have none.
                traders.try_emplace(name, Trader::Orders{port, name, names_, random_.next(),
                                                         stamps_[name], kills % 2 == 0});
            }
        }
        bool undisturbed = wait_for_the_moment(traders);
        if (kills % 3 == 0) {
            // Half of these are killed part of the way through the restart, and half after playing
            // on.
            server.signal(SIGUSR2);
            server.until(kills % 2 == 0 ? "restarted" : "handing over");
            std::this_thread::sleep_for(milliseconds{random_.between(0, 300)});
            undisturbed = undisturbed && std::ranges::none_of(traders, [](const auto& one) {
                              return one.second.has_stopped();
                          });
            ++activities["restarts"];
        }
        const auto killed = Trader::Clock::now();
        server.signal(SIGKILL);
        INFO(server.until_closed());
        REQUIRE(server.exit_status() == -SIGKILL);
        REQUIRE(undisturbed);
        audit(traders, killed);
    }

    bool has_seen_every_activity() const {
        return activities.contains("restarts") &&
               std::ranges::none_of(activities,
                                    [](const auto& activity) { return activity.second == 0; });
    }

    int kills = 0;
    std::map<std::string, int> activities;
    /// The longest that a change had been answered, and was still unsaved, at a kill.
    milliseconds longest_loss{0};

private:
    /// Counts lines before time, so that a slow machine is still killed in the thick of play.
    /// False if a trader lost its connection first.
    bool wait_for_the_moment(const std::map<std::string, Trader>& traders) {
        const auto any_stopped = [&] {
            return std::ranges::any_of(traders,
                                       [](const auto& one) { return one.second.has_stopped(); });
        };
        const auto add_lines = [](int sum, const auto& one) {
            return sum + one.second.lines_typed();
        };
        const int lines = random_.between(0, random_.between(1, 5) == 1 ? 700 : 150);
        while (std::accumulate(traders.begin(), traders.end(), 0, add_lines) < lines &&
               !any_stopped()) {
            std::this_thread::sleep_for(milliseconds{5});
        }
        std::this_thread::sleep_for(std::chrono::microseconds{random_.between(0, 100'000)});
        return !any_stopped();
    }

    void audit(std::map<std::string, Trader>& traders, Trader::Clock::time_point killed) {
        const StateAudit ledger(folders_.state());
        REQUIRE(ledger.integrity == "ok");
        REQUIRE(ledger.wealth == 1000 * std::ssize(names_));
        REQUIRE(ledger.doubled == std::vector<std::int64_t>{});
        for (const std::string& name : names_) {
            CAPTURE(name);
            const int saved = std::stoi(ledger.titles.at(name));
            REQUIRE(saved >= stamps_[name]);
            stamps_[name] = saved;
        }
        for (auto& [name, trader] : traders) {
            CAPTURE(name);
            const Trader::Diary& diary = trader.finish();
            REQUIRE(stamps_[name] >= diary.confirmed);
            if (const auto lost = diary.stamped.upper_bound(stamps_[name]);
                lost != diary.stamped.end()) {
                longest_loss =
                    std::max(longest_loss, std::chrono::ceil<milliseconds>(killed - lost->second));
            }
            for (const auto& [activity, count] : diary.activities) {
                activities[activity] += count;
            }
        }
    }

    GameFolders folders_{closed_economy,
                         R"({"commands_per_second": 1000, "chat_per_minute": 600})"};
    Random random_;
    std::vector<std::string> names_{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"};
    /// Each character's title, as last found in the saves.
    std::map<std::string, int> stamps_;
};

} // namespace

TEST_CASE("SIGKILL in busy play loses no confirmed save, and doubles nothing", "[app][saves]") {
    CrashTrial trial(1);
    while (trial.kills < 4 || (!trial.has_seen_every_activity() && trial.kills < 40)) {
        trial.play_and_kill();
    }
    for (const auto& [activity, count] : trial.activities) {
        CAPTURE(activity);
        CHECK(count > 0);
    }
}

// This one measures time, so it is hidden, and scripts/crash runs it.
TEST_CASE("kill after kill, no more than a second of play is lost", "[.][crash]") {
    const char* given = std::getenv("NINEFOLD_KILLS");
    const int kills = given ? std::stoi(given) : 200;
    CrashTrial trial(Catch::rngSeed());
    while (trial.kills < kills) {
        trial.play_and_kill();
    }
    fmt::print("{} kills, with seed {}\n", trial.kills, Catch::rngSeed());
    for (const auto& [activity, count] : trial.activities) {
        fmt::print("{:>8} {}\n", count, activity);
    }
    fmt::print("The oldest change that was lost was {} ms old.\n", trial.longest_loss.count());
    CHECK(trial.longest_loss.count() <= 1000);
}

} // namespace ninefold::testing
