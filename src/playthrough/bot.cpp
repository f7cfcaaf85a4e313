#include "bot.hpp"

#include <algorithm>

namespace ninefold::playthrough {
namespace {

constexpr std::string_view flee_below = "20";
/// Even a choice that leads to no command takes this long, so a stuck bot still reaches the time
/// limit for its level and can't loop for ever.
constexpr Duration time_to_choose{100};

} // namespace

Bot::Bot(Terminal& terminal, const MessagePatterns& patterns, const ClassGuide& guide)
    : guide_(guide), reader_(terminal, patterns) {
    reader_.type("skip");
    reader_.type("prompt " + std::string{bot_prompt});
    reader_.type("autoloot on");
    reader_.type("wimpy " + std::string{flee_below});
}

LevelPlayed Bot::play_level(int number) {
    const Situation& seen = reader_.seen();
    const Situation before = seen;
    const Instant began = reader_.now();
    LevelPlayed played;
    played.level = number;

    brawler_.fight();
    begin_level();
    Instant last_kill = began;
    while (seen.level == number && reader_.now() - began < longest_level) {
        const int kills = seen.kills;
        act();
        played.longest_lull = std::max(played.longest_lull, reader_.now() - last_kill);
        last_kill = seen.kills > kills ? reader_.now() : last_kill;
    }
    played.area = hunter_.ground();
    played.took = reader_.now() - began;
    played.kills = seen.kills - before.kills;
    played.deaths = seen.deaths - before.deaths;
    played.coins = seen.coins;
    played.coins_short = shopper_.coins_short();
    played.not_on_sale = shopper_.not_on_sale();
    return played;
}

void Bot::begin_level() {
    train();
    brawler_.study();
    shopper_.want(guide_.kits.at(static_cast<std::size_t>(level())));
    hunter_.ask_where_to_hunt();
}

void Bot::train() {
    const std::vector<std::string>& stats = guide_.training;
    for (std::size_t refused = 0; refused < stats.size(); ++points_spent_) {
        reader_.type("train " + stats[points_spent_ % stats.size()]);
        if (reader_.heard(Cue::NoPoints)) {
            return;
        }
        refused = reader_.heard(Cue::Trained) ? 0 : refused + 1;
    }
}

void Bot::act() {
    reader_.pause(time_to_choose);
    const Situation& seen = reader_.seen();
    if (seen.defeats != defeats_taken_) {
        take_defeat();
    }
    purse_ = seen.coins;
    const auto is_outfitter = [&](const Place& place) { return shopper_.sells_kit(place); };
    if (seen.fighting) {
        brawler_.fight();
    } else if (brawler_.needs_rest()) {
        brawler_.rest();
    } else if (corpse_) {
        fetch_coins();
    } else if (!hunter_.travel() && !shopper_.run_errand() && !hunter_.look_for(is_outfitter)) {
        hunter_.hunt();
    }
}

void Bot::take_defeat() {
    const Situation& seen = reader_.seen();
    defeats_taken_ = seen.defeats;
    walker_.note_defeat();
    if (seen.coins == 0) {
        // The bot goes back for its coins only once, or a monster beside the corpse could kill it
        // again and again.
        corpse_ = purse_ > 0 ? &walker_.chart().place_of(seen.beaten_in) : nullptr;
    }
}

void Bot::fetch_coins() {
    const std::optional<Trail> trail = walker_.chart().nearest(
        walker_.here(), never, [&](const Place& place) { return &place == corpse_; });
    if (trail) {
        walker_.follow(*trail);
    }
    if (!trail || &walker_.here() == corpse_) {
        reader_.type("loot");
        corpse_ = nullptr;
    }
}

} // namespace ninefold::playthrough
