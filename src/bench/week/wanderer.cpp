#include "wanderer.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"

#include <fmt/core.h>

namespace ninefold::bench {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signs{{
    {"logins", "Welcome back"},
    {"reconnections", "You take over"},
    {"kills", " experience."},
    {"deaths", "Your corpse lies"},
    {"purchases", "You buy "},
    {"things dropped", "You drop "},
    {"things taken", "You take "},
}};

// {0} is someone in the room, {1} something carried, {2} an ability, {3} a way, {4} a number, and
// {5} something on sale.
constexpr auto habits = std::to_array<std::string_view>({
    "{3}",
    "{3}",
    "{3}",
    "{3}",
    "open {3}",
    "kill {0}",
    "kill {0}",
    "kill {0}",
    "{2}",
    "{2} {0}",
    "flee",
    "loot",
    "loot",
    "get all",
    "drop {1}",
    "drop {1}",
    "wear {1}",
    "wield {1}",
    "remove all",
    "give {1} {0}",
    "sell {1}",
    "buy {5}",
    "hire {5}",
    "quaff {1}",
    "talk {0}",
    "quests",
    "follow {0}",
    "party {0}",
    "party leave",
    "rest",
    "stand",
    "stand",
    "recall",
    "hide",
    "look",
    "map",
    "score",
    "help combat",
    "explain",
    "say {1}",
    "gossip {1}",
    "tell {0} hi",
    "title {1}",
    "ignore {0}",
    "alias a{4} {1}",
    "team create Reds",
    "team leave",
    "save",
    "newbie {1}",
    "history gossip",
    "mail {0} {1}",
    "mail delete 1",
    "parcel {0} {1}",
    "mail take 1",
    "board general post {1}",
    "friend {0}",
    "trade {0}",
    "trade offer {1}",
    "trade accept",
    "deposit {1}",
    "withdraw all",
    "duel {0}",
    "review",
    "sacrifice",
    "time",
});

} // namespace

Wanderer::Wanderer(game::Game& game, int number, Sightings& sightings)
    : game_(game), number_(number), sightings_(sightings),
      random_(static_cast<std::uint64_t>(number)),
      name_{'Z', 'q', static_cast<char>('a' + number / 26), static_cast<char>('a' + number % 26)} {
    for (const auto& [what, sign] : signs) {
        sightings_.try_emplace(std::string{what});
    }
}

template <class Range>
const auto& Wanderer::one_of(const Range& choices) {
    return *(choices.begin() + random_.between(0, static_cast<int>(choices.size()) - 1));
}

void Wanderer::act() {
    world::Character* self = game_.world().edit(world::player_named(game_.world(), name_));
    const int choice = random_.between(1, 1000);
    if (!session_) {
        if (choice <= 30) {
            connect();
        }
    } else if (closed_ || choice == 1) {
        hang_up();
    } else if (prompt_.starts_with("Name")) {
        type(name_);
    } else if (prompt_.find("assword") != std::string::npos) {
        type(choice <= 100 ? "a wrong guess" : "open sesame");
    } else if (prompt_.starts_with("Race") || prompt_.starts_with("Class")) {
        type(std::to_string(random_.between(1, 8)));
    } else if (!self || !prompt_.starts_with('<')) {
        type("yes");
    } else if (choice <= 4) {
        start_afresh(*self);
    } else {
        type(choice <= 7 ? "quit" : choose_line(*self));
    }
}

// Each visit is from a new address, as on a real server.
void Wanderer::connect() {
    address_ = fmt::format("2001:db8::{:x}:{:x}", number_, random_.between(0, 0xffff));
    closed_ = false;
    line_.reset();
    session_ = game_.open(*this);
}

void Wanderer::hang_up() {
    game_.lost(std::exchange(session_, {}));
}

void Wanderer::type(std::string line) {
    line_ = {.bytes = std::move(line), .arrived = game_.world().now};
    ++sightings_["lines typed"];
    game_.serve(session_);
}

/// What an admin might do for it, so that the week reaches every area at every level.
void Wanderer::start_afresh(world::Character& self) {
    world::World& world = game_.world();
    self.level = random_.between(1, world.figures().progress.max_level);
    self.player->experience = 0;
    if (self.inventory.empty()) {
        play::outfit_newcomer(world, self);
    }
    self.coins = 20'000;
    world::refresh_sheet(world, self);
    play::transport(world, self, one_of(world.content().rooms).id);
}

std::string Wanderer::choose_line(const world::Character& self) {
    const world::World& world = game_.world();
    const std::vector<content::Lesson> lessons = world::lessons_of(world, self);
    const std::string_view habit = one_of(habits);
    const std::string someone = someone_here(self);
    const std::string something = something_of(self.inventory);
    const std::string& ability = world.content().abilities[one_of(lessons).ability].name;
    const std::string_view way = name_of(one_of(values_of<content::Direction>));
    const int number = random_.between(1, 9);
    const std::string on_sale = something_on_sale(self);
    return fmt::format(fmt::runtime(habit), someone, something, ability, way, number, on_sale);
}

std::string Wanderer::someone_here(const world::Character& self) {
    const world::World& world = game_.world();
    const world::Character& other = world.characters[one_of(world.room_of(self).occupants)];
    return other.player ? other.name : world.kind_of(other)->keywords.front();
}

std::string Wanderer::something_of(const std::vector<world::Item>& items) {
    return items.empty() ? "all" : game_.world().kind_of(one_of(items)).keywords.front();
}

std::string Wanderer::something_on_sale(const world::Character& self) {
    const world::World& world = game_.world();
    std::vector<std::string> wares{"nothing"};
    for (const world::CharacterHandle handle : world.room_of(self).occupants) {
        const content::NpcKind* kind = world.kind_of(world.characters[handle]);
        if (kind && kind->merchant && !kind->merchant->sells.empty()) {
            wares.push_back(world.content().items[one_of(kind->merchant->sells)].keywords.front());
        }
        if (kind && kind->merchant && !kind->merchant->hires.empty()) {
            wares.push_back(
                world.content().npcs[one_of(kind->merchant->hires).npc].keywords.front());
        }
    }
    return one_of(wares);
}

void Wanderer::send(std::string_view text) {
    for (const auto& [what, sign] : signs) {
        if (text.find(sign) != std::string_view::npos) {
            ++sightings_[std::string{what}];
        }
    }
}

} // namespace ninefold::bench
