#pragma once

#include "support/arena.hpp"

#include "ninefold/core/random.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ninefold::testing {

/// Random parties in random gear, typing random commands at random NPCs and at each other.
/// It names no content, so it runs on any data. One seed gives one brawl.
class Brawl {
public:
    Brawl(Data data, std::uint64_t seed);

    /// Someone types a line, and a little time passes.
    void step();

    Arena arena;
    std::vector<Actor*> players;
    /// What has been typed, to show with a failure.
    std::string script;

private:
    void add_player(const char* name, int level);
    void equip(Actor& player);
    void add_npc(Id<content::RoomPlan> room, int level);
    std::string command_for(const Actor& player);
    std::string someone_near(const Actor& player);
    std::string something_of(const Actor& player);

    bool one_in(int odds) { return random_.between(1, odds) == 1; }
    template <class Choices>
    const auto& any_of(const Choices& choices) {
        return *(choices.begin() + random_.between(0, static_cast<int>(choices.size()) - 1));
    }
    template <class Kind>
    std::string_view any_id_in(const content::Table<Kind>& table) {
        return arena.content().spelling(any_of(table).id);
    }

    Random random_;
};

} // namespace ninefold::testing
