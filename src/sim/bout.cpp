#include "ninefold/sim/bout.hpp"

#include "ninefold/sim/kit.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::sim {
namespace {

using content::Slot;

constexpr int rounds_to_a_draw = 500;

std::vector<const content::Play*> plays_for(const content::Catalogue& catalogue,
                                            const content::Class& own_class, Plays plays) {
    static const content::Play reflex{
        .when = {.self = {.is_asked = true, .is = {content::Sign::InDanger}}}, .type = "dodge"};
    std::vector<const content::Play*> chosen;
    if (plays == Plays::Reflex) {
        chosen.push_back(&reflex);
    }
    const auto take = [&](const std::vector<content::Play>& list) {
        for (const content::Play& play : list) {
            if (plays == Plays::Skilled || (plays != Plays::Idle && play.use)) {
                chosen.push_back(&play);
            }
        }
    };
    for (const Id<content::Playbook> playbook : own_class.playbooks) {
        take(catalogue.playbooks[playbook].plays);
    }
    take(own_class.plays);
    return chosen;
}

rules::Stats stats_for(const content::Catalogue& catalogue, const Fighter& fighter, int level) {
    rules::Stats stats;
    stats.values.fill(catalogue.game.figures.stats.base);
    if (fighter.gear) {
        stats = trained_stats(catalogue, catalogue.classes[fighter.character_class], level);
    }
    for (const rules::Stat stat : values_of<rules::Stat>) {
        stats[stat] = fighter.stats[stat].value_or(stats[stat]);
    }
    return stats;
}

std::vector<std::string> keywords_in(std::string_view name) {
    const std::string lower = text::lowered(name);
    const std::vector<std::string_view> words = text::split_words(lower);
    return {words.begin(), words.end()};
}

} // namespace

template <class Kind>
Kind& BoutBuilder::add(content::Table<Kind>& table, const std::string& id, std::string name) {
    Kind& entry = table.add(catalogue_->intern<Kind>("simulated " + id));
    entry.name = std::move(name);
    return entry;
}

BoutBuilder::BoutBuilder(const content::Catalogue& data)
    : catalogue_(std::make_shared<content::Catalogue>(data)) {
    neutral_race_ = add(catalogue_->races, "race", data.race(data.game.default_race).name).id;
}

Bout BoutBuilder::prepare(const Scenario& scenario) {
    // A kill must not raise anyone's level in the middle of a fight.
    catalogue_->game.figures.npcs.experience = {};
    Bout bout{.catalogue = catalogue_,
              .room = scenario.room ? scenario.room : room_for(scenario),
              .seed = scenario.seed,
              .fights = scenario.rounds ? 1 : scenario.fights,
              .drill = scenario.rounds.has_value(),
              .most_rounds = scenario.rounds.value_or(rounds_to_a_draw)};
    for (std::size_t side = 0; side < scenario.sides.size(); ++side) {
        for (const Fighter& fighter : scenario.sides[side]) {
            bout.entrants.emplace_back(prepare(fighter)).side = side;
        }
    }
    return bout;
}

Entrant BoutBuilder::prepare(const Fighter& fighter) {
    Entrant entrant = fighter.character_class ? prepare_player(fighter) : prepare_npc(fighter);
    entrant.name = fighter.name.empty() ? entrant.name : fighter.name;
    entrant.stats = stats_for(*catalogue_, fighter, entrant.level);
    entrant.effects = fighter.effects;
    entrant.opening = fighter.opening;
    entrant.every_round = fighter.every_round;
    return entrant;
}

Id<content::RoomPlan> BoutBuilder::room_for(const Scenario& scenario) {
    const auto rule_set = scenario.rules ? scenario.rules : catalogue_->game.default_rules;
    const std::string id{catalogue_->spelling(rule_set)};
    content::Area& area = add(catalogue_->areas, id, "the simulator");
    area.rules = rule_set;
    content::RoomPlan& outside = add(catalogue_->rooms, id + " outside", "Outside the ring");
    outside.area = area.id;
    outside.flags.add(content::RoomFlag::Peaceful);
    // A drill runs all its rounds, so there is nowhere to flee to.
    const content::Exit way_out{.to = scenario.rounds ? Id<content::RoomPlan>{} : outside.id,
                                .way = content::Direction::North,
                                .going = "north"};
    content::RoomPlan& ring =
        add(catalogue_->rooms, id + (scenario.rounds ? " drill" : " ring"), "The ring");
    ring.area = area.id;
    ring.exits.set(way_out);
    return ring.id;
}

Entrant BoutBuilder::prepare_player(const Fighter& fighter) {
    const content::Class& own_class = catalogue_->classes[fighter.character_class];
    const rules::NpcRules& npcs = catalogue_->game.figures.npcs;
    const int level = fighter.level.value_or(1);
    Entrant entrant{.name = text::capitalised(own_class.name),
                    .level = level,
                    .character_class = own_class.id,
                    .race = fighter.race ? fighter.race : neutral_race_,
                    .style = fighter.style ? fighter.style : catalogue_->game.default_style,
                    .rank = fighter.rank,
                    .weapon_skill = fighter.skills.weapon.value_or(npcs.weapon_skill.at(level)),
                    .dodging = fighter.skills.dodging.value_or(npcs.dodging.at(level)),
                    .plays = plays_for(*catalogue_, own_class, fighter.plays),
                    .slips = fighter.slips,
                    .talents = fighter.talents,
                    .hero = fighter.hero};
    fill_hands(entrant, fighter);
    if (fighter.armour || fighter.gear) {
        put_on_armour(entrant, fighter.armour.value_or(content::BestKit::Best));
    }
    return entrant;
}

Entrant BoutBuilder::prepare_npc(const Fighter& fighter) {
    if (const content::NpcKind* kind = catalogue_->npcs.find(fighter.npc)) {
        return {.name = kind->name, .level = fighter.level.value_or(kind->level), .npc = kind->id};
    }
    const content::Tier& tier =
        catalogue_->tiers[fighter.tier ? fighter.tier : catalogue_->game.default_tier];
    const std::string name =
        fighter.name.empty() ? fmt::format("the {} NPC", tier.name) : fighter.name;
    content::NpcKind& plain =
        add(catalogue_->npcs, fmt::format("{} {}", catalogue_->spelling(tier.id), name), name);
    plain.tier = tier.id;
    plain.keywords = keywords_in(name);
    return {.name = name, .level = fighter.level.value_or(1), .npc = plain.id};
}

void BoutBuilder::fill_hands(Entrant& entrant, const Fighter& fighter) {
    const content::KitHands kit =
        fighter.gear ? catalogue_->classes[entrant.character_class].kit : content::KitHands{};
    const auto choose = [&](const std::optional<Held>& named, std::uint32_t line) {
        const content::ItemKind* grade = best_grade(*catalogue_, line, entrant.level);
        const Id<content::ItemKind> from_kit = grade ? grade->id : Id<content::ItemKind>{};
        return named ? item_for(*named) : from_kit;
    };
    Id<content::ItemKind>& main = entrant.equipment[Slot::MainHand];
    Id<content::ItemKind>& off = entrant.equipment[Slot::OffHand];
    main = choose(fighter.main, kit.main);
    off = choose(fighter.off, kit.off);
    // Where the kit's item and a named one can't both be held, the named one stays.
    const content::ItemKind* weapon = catalogue_->items.find(main);
    if (weapon && weapon->weapon && weapon->weapon->hands == 2) {
        (fighter.off ? main : off) = {};
    }
}

void BoutBuilder::put_on_armour(Entrant& entrant, const Armour& armour) {
    if (const double* points = std::get_if<double>(&armour)) {
        content::ItemKind& plain =
            add(catalogue_->items, fmt::format("armour {}", *points), "plain armour");
        plain.slot = Slot::Body;
        plain.rating = *points;
        entrant.equipment[Slot::Body] = plain.id;
        return;
    }
    const content::Class& own_class = catalogue_->classes[entrant.character_class];
    if (const content::ItemSet* set = best_armour(*catalogue_, own_class, entrant.level)) {
        for (const Id<content::ItemKind> piece : set->pieces) {
            entrant.equipment[catalogue_->items[piece].slot.value_or(Slot::Body)] = piece;
        }
    }
}

Id<content::ItemKind> BoutBuilder::item_for(const Held& held) {
    const auto* plain = std::get_if<PlainItem>(&held);
    if (!plain) {
        return std::get<Id<content::ItemKind>>(held);
    }
    const content::WeaponKind* kind = catalogue_->weapon_kinds.find(plain->kind);
    const int hands = kind ? hands_for(*catalogue_, *plain) : 1;
    const std::string id =
        fmt::format("item {} {} {}", catalogue_->spelling(plain->kind), plain->weapon_class, hands);
    content::ItemKind& item =
        add(catalogue_->items, id, "a plain " + (kind ? kind->name : "shield"));
    item.keywords = keywords_in(item.name);
    item.shield = kind == nullptr;
    item.slot = kind ? Slot::MainHand : Slot::OffHand;
    if (kind) {
        item.weapon = {.kind = kind->id, .weapon_class = plain->weapon_class, .hands = hands};
    }
    return item.id;
}

} // namespace ninefold::sim
