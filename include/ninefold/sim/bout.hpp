#pragma once

#include "ninefold/sim/scenario.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::sim {

/// A scenario's fighter with every choice made, ready to be brought to life for each fight.
struct Entrant {
    std::string name;
    std::size_t side = 0;
    int level = 1;
    /// Empty for a player.
    Id<content::NpcKind> npc;
    Id<content::Class> character_class;
    Id<content::Race> race;
    Id<content::Style> style;
    int rank = 1;
    rules::Stats stats;
    double weapon_skill = 0;
    double dodging = 0;
    EnumMap<content::Slot, Id<content::ItemKind>> equipment;
    std::vector<Id<content::Effect>> effects;
    std::vector<std::string> opening;
    std::vector<std::string> every_round;
    /// Those that it can use, in order. They point into the bout's catalogue.
    std::vector<const content::Play*> plays;
    double slips = 0;
    std::vector<Id<content::Talent>> talents;
    Id<content::NpcKind> hero;
};

/// Puts an entrant in a room. Its vitals are yet to be filled.
world::Character& bring(world::World& world, const Entrant& entrant, Id<content::RoomPlan> room);

/// A scenario that is ready to run, on any number of threads.
struct Bout {
    std::shared_ptr<const content::Catalogue> catalogue;
    Id<content::RoomPlan> room;
    std::uint64_t seed = 1;
    int fights = 1;
    /// Whether vitals are refilled after each round, and no one falls.
    bool drill = false;
    /// A fight that lasts this long is a draw.
    int most_rounds = 0;
    /// In the scenario's order.
    std::vector<Entrant> entrants;
};

/// A copy of the data, to which it adds the rooms, plain items and plain NPCs that bouts need.
/// Prepare every bout before running any.
class BoutBuilder {
public:
    explicit BoutBuilder(const content::Catalogue& data);

    Bout prepare(const Scenario& scenario);
    Entrant prepare(const Fighter& fighter);

    [[nodiscard]] std::shared_ptr<const content::Catalogue> catalogue() const { return catalogue_; }

private:
    Id<content::RoomPlan> room_for(const Scenario& scenario);
    Entrant prepare_player(const Fighter& fighter);
    Entrant prepare_npc(const Fighter& fighter);
    void fill_hands(Entrant& entrant, const Fighter& fighter);
    void put_on_armour(Entrant& entrant, const Armour& armour);
    Id<content::ItemKind> item_for(const Held& held);

    /// A blank entry, under an id that no data file could spell.
    template <class Kind>
    Kind& add(content::Table<Kind>& table, const std::string& id, std::string name);

    std::shared_ptr<content::Catalogue> catalogue_;
    Id<content::Race> neutral_race_;
};

} // namespace ninefold::sim
