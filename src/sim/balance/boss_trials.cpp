// The fights of the study of the world's own bosses and elites.

#include "trials.hpp"

#include "ninefold/core/sort_by.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ninefold::sim {
namespace {

struct WayOfPlaying {
    Plays plays = Plays::Skilled;
    int slips = 0;
};

constexpr std::array ways_of_playing{
    WayOfPlaying{Plays::Skilled},     WayOfPlaying{Plays::Skilled, 10},
    WayOfPlaying{Plays::Skilled, 25}, WayOfPlaying{Plays::Skilled, 50},
    WayOfPlaying{Plays::Reflex},      WayOfPlaying{Plays::Abilities}};

Label label_of_way(WayOfPlaying way) {
    if (way.slips > 0) {
        return {fmt::format("slips-{}", way.slips), fmt::format("{}% slips", way.slips)};
    }
    return {std::string{name_of(way.plays)}, text::capitalised(name_of(way.plays))};
}

using Company = std::vector<const content::Class*>;

/// Each leader with the classes at every stride round the data's list, up to half way round. A
/// class comes twice only in a party that is larger than the list.
std::vector<Company> mixed_parties(const content::Catalogue& data, const Company& leaders,
                                   int size) {
    const auto count = static_cast<std::ptrdiff_t>(data.classes.size());
    const content::Class* first = &*data.classes.begin();
    std::vector<Company> parties;
    for (const content::Class* leader : leaders) {
        for (std::ptrdiff_t stride = 1; stride == 1 || (size > 1 && stride <= count / 2);
             ++stride) {
            Company& party = parties.emplace_back(Company{leader});
            while (std::ssize(party) < size) {
                std::ptrdiff_t next = party.back() - first + stride;
                while (std::ssize(party) < count &&
                       std::ranges::count(party, first + next % count) > 0) {
                    ++next;
                }
                party.push_back(first + next % count);
            }
        }
    }
    return parties;
}

/// The first that any merchant hires out.
Id<content::NpcKind> hero_for_hire(const content::Catalogue& data) {
    for (const content::NpcKind& npc : data.npcs) {
        for (const content::Hireling& hireling :
             npc.merchant ? npc.merchant->hires : std::vector<content::Hireling>{}) {
            if (hireling.bond == content::Bond::Hero) {
                return hireling.npc;
            }
        }
    }
    return {};
}

struct Lair {
    const content::NpcKind* npc = nullptr;
    Id<content::RoomPlan> room;
};

/// Each NPC to be studied, in order of level, with the first room that places it.
std::vector<Lair> lairs_in(const content::Catalogue& data, const BalanceOptions& options) {
    using enum content::NpcFlag;
    std::vector<Lair> lairs;
    for (const content::RoomPlan& room : data.rooms) {
        for (const Id<content::NpcKind> id : room.npcs) {
            const content::NpcKind& npc = data.npcs[id];
            if (data.tiers[npc.tier].meant_for && !room.is_peaceful() &&
                !npc.flags.has_any({Protected, NoReward}) && npc.level >= options.levels.front() &&
                npc.level <= options.levels.back() &&
                std::ranges::count(lairs, &npc, &Lair::npc) == 0) {
                lairs.push_back({&npc, room.id});
            }
        }
    }
    sort_by(lairs, [](const Lair& lair) { return lair.npc->level; });
    return lairs;
}

Trial boss_trial(const content::Catalogue& data, const BalanceOptions& options, const Lair& lair,
                 int size, WayOfPlaying way) {
    const content::NpcKind& npc = *lair.npc;
    const bool needs_hero = size == 1 && data.tiers[npc.tier].meant_for == content::MeantFor::Party;
    const std::vector<Company> parties = mixed_parties(data, classes_in(data, options), size);

    Trial trial{
        {Study::Bosses, label_of_way(way), label_of(data, npc), npc.level, size, way.slips}};
    for (const Company& party : parties) {
        std::vector<Fighter> side;
        for (const content::Class* own_class : party) {
            Fighter& fighter = side.emplace_back(skilled_player(data, *own_class, npc.level));
            fighter.plays = way.plays;
            fighter.slips = way.slips;
            fighter.hero = needs_hero ? hero_for_hire(data) : Id<content::NpcKind>{};
        }
        trial.scenarios.push_back({.seed = options.seed * parties.size() + trial.scenarios.size(),
                                   .room = lair.room,
                                   .fights = share_of_fights(options, parties.size()),
                                   .sides = {std::move(side), {Fighter{.npc = npc.id}}}});
    }
    return trial;
}

} // namespace

std::vector<Trial> plan_boss_trials(const content::Catalogue& data, const BalanceOptions& options) {
    const int largest = data.game.figures.allies.party_size;
    std::vector<Trial> trials;
    for (const Lair& lair :
         classes_in(data, options).empty() ? std::vector<Lair>{} : lairs_in(data, options)) {
        const bool alone = data.tiers[lair.npc->tier].meant_for == content::MeantFor::One;
        for (const int size : alone ? std::set{1} : std::set{1, 2, 3, 4, largest}) {
            for (const WayOfPlaying way : ways_of_playing) {
                if (size <= largest) {
                    trials.push_back(boss_trial(data, options, lair, size, way));
                }
            }
        }
    }
    return trials;
}

} // namespace ninefold::sim
