#include "app/trader.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::testing {
namespace {

const std::string& one_of(const std::vector<std::string>& choices, Random& random) {
    return choices[static_cast<std::size_t>(random.next() % choices.size())];
}

} // namespace

const std::map<std::string, std::string>& Trader::activities() {
    static const std::map<std::string, std::string> signs{
        {"gifts", "You give "},          {"purchases", "You buy "},
        {"sales", "You sell "},          {"lootings", "You take "},
        {"deaths", "Your corpse lies"},  {"confirmed saves", "Saved."},
        {"drops", "You drop a trinket"}, {"parcels", "You unwrap"},
        {"withdrawals", "Withdrawn."},   {"trades", "The trade is done"}};
    return signs;
}

Trader::Trader(Orders orders)
    : orders_(std::move(orders)), random_(orders_.seed), thread_([this] { play(); }) {}

const Trader::Diary& Trader::finish() {
    thread_.join();
    return diary_;
}

void Trader::play() {
    try {
        LoggedInClient self(orders_.port, orders_.name, LoggedInClient::Is::known);
        type(self, "look");
        while (true) {
            run_errand(self);
            std::this_thread::sleep_for(std::chrono::milliseconds{random_.between(0, 30)});
        }
    } catch (const std::runtime_error&) {
        stopped_ = true;
    }
}

// A new title has the whole character saved, which would hide a change that the saver missed. So
// most activities go without one.
void Trader::run_errand(LoggedInClient& self) {
    if (random_.between(1, 8) > 1) {
        type(self, choose_line());
        return;
    }
    type(self, fmt::format("title {}", ++orders_.last_stamp));
    diary_.stamped[orders_.last_stamp] = Clock::now();
    if (orders_.saves && random_.between(1, 3) == 1) {
        type(self, "save");
    }
}

std::string Trader::choose_line() {
    if (in_ring_) {
        return one_of({"kill mouse", "kill mouse", "loot", "loot", "loot", "drop whisker",
                       "get whisker", "south", "south", "kill reaper"},
                      random_);
    }
    const std::string& partner = one_of(orders_.partners, random_);
    const int coins = random_.between(1, 30);
    // A trade needs both sides at once, so it is tried often, and always with the same partner.
    if (random_.between(1, 5) == 1) {
        const auto own = static_cast<std::size_t>(
            std::ranges::find(orders_.partners, orders_.name) - orders_.partners.begin());
        return one_of(
            {fmt::format("trade {}\ntrade accept", orders_.partners[own ^ 1U]), "trade accept",
             random_.between(1, 9) == 1 ? "trade offer trinket, 3 coins" : "trade accept"},
            random_);
    }
    if (random_.between(1, 4) == 1) {
        return one_of({fmt::format("parcel {} trinket, {} coins", partner, coins),
                       fmt::format("parcel {} {} coins", partner, coins),
                       "mail take 1\nmail delete 1",
                       fmt::format("deposit {} coins, trinket", coins), "deposit 5 coins",
                       "withdraw all", "withdraw all.coins", "drop trinket", "get trinket"},
                      random_);
    }
    return one_of({fmt::format("give {} coins {}", coins, partner), "give trinket " + partner,
                   "give satchel " + partner, "give whisker " + partner, "buy trinket",
                   "buy 2 trinket", "buy satchel", "sell trinket", "sell all.trinket",
                   "sell satchel", "put trinket in satchel", "get all from satchel",
                   "drop all.whisker", "north", "north"},
                  random_);
}

void Trader::type(LoggedInClient& self, const std::string& line) {
    const std::string seen = self.types(line);
    ++lines_typed_;
    for (const auto& [activity, sign] : activities()) {
        diary_.activities[activity] += seen.find(sign) != std::string::npos ? 1 : 0;
    }
    if (seen.find("Saved.") != std::string::npos) {
        diary_.confirmed = orders_.last_stamp;
    }
    if (const auto exits = seen.rfind("Exits: "); exits != std::string::npos) {
        in_ring_ = seen.find("north", exits) > seen.find('\n', exits);
    }
}

} // namespace ninefold::testing
