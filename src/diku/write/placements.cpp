#include "placements.hpp"

#include <fmt/format.h>

#include <deque>

namespace ninefold::diku {

namespace {

template <class Variant>
std::size_t variant_of(std::vector<Variant>& known, const Variant& one) {
    const auto index = static_cast<std::size_t>(std::ranges::find(known, one) - known.begin());
    if (index == known.size()) {
        known.push_back(one);
    }
    return index;
}

class Resetter {
public:
    Resetter(const World& world, Report& report) : world_(world), report_(report) {}

    Placements run() && {
        for (const Shop& shop : world_.shops) {
            if (exists(world_.npcs, shop.keeper, shop.place,
                       "a shop whose keeper was not imported")) {
                shops_[shop.keeper].push_back(&shop);
            }
        }
        for (const Reset& reset : world_.resets) {
            carry_out(reset);
        }
        for (Standing& npc : npcs_) {
            npc.loadout.shop = shop_at(npc);
            placements_.npcs[npc.room].push_back(
                {npc.vnum, variant_of(placements_.loadouts[npc.vnum], npc.loadout)});
        }
        for (const Lying& item : items_) {
            placements_.items[item.room].push_back(
                {item.vnum, variant_of(placements_.contents[item.vnum], item.contents)});
        }
        for (const auto& [keeper, shops] : shops_) {
            for (const Shop* shop : shops) {
                std::vector<Loadout>& loadouts = placements_.loadouts[keeper];
                if (std::ranges::count(loadouts, shop, &Loadout::shop) == 0) {
                    loadouts.push_back({.shop = shop});
                }
            }
        }
        return std::move(placements_);
    }

private:
    struct Standing {
        Vnum vnum = no_vnum;
        Vnum room = no_vnum;
        Loadout loadout;
    };

    struct Lying {
        Vnum vnum = no_vnum;
        Vnum room = no_vnum;
        std::vector<Vnum> contents;
    };

    /// Where whatever is put in a container goes.
    struct Inside {
        std::vector<Vnum>* list = nullptr;
        /// Empty when an NPC has it.
        Vnum room = no_vnum;
    };

    bool exists(const auto& records, Vnum vnum, const Place& place,
                const char* what = "a reset that names something not imported") {
        if (!records.contains(vnum)) {
            report_.left_out(what, place, fmt::format("#{}", vnum));
        }
        return records.contains(vnum);
    }

    void carry_out(const Reset& reset) {
        using enum Reset::Kind;
        if (reset.kind == Door) {
            set_door(reset);
        } else if (reset.kind == Npc) {
            place_npc(reset);
        } else if (exists(world_.items, reset.what, reset.place)) {
            if (reset.limit > 0 && ++copies_[reset.what] > reset.limit) {
                report_.approximated("an item placed beyond its limit in the world", reset.place);
            }
            if (reset.kind == Put) {
                put_inside(reset);
            } else if (reset.kind != Item) {
                give(reset);
            } else if (exists(world_.rooms, reset.where, reset.place)) {
                lay(reset.what, reset.where);
            }
        }
    }

    void set_door(const Reset& reset) {
        const Room* room = find(world_.rooms, reset.where);
        if (room && room->exits.contains(reset.direction) && room->exits.at(reset.direction).door) {
            placements_.doors[{reset.where, reset.direction}] = reset.latch;
        } else {
            report_.left_out("a reset of a door that is not there", reset.place);
        }
    }

    void place_npc(const Reset& reset) {
        last_ = nullptr;
        if (!exists(world_.npcs, reset.what, reset.place) ||
            !exists(world_.rooms, reset.where, reset.place)) {
            return;
        }
        int& in_world = population_[{reset.what, no_vnum}];
        int& in_room = population_[{reset.what, reset.where}];
        if ((reset.limit > 0 && in_world >= reset.limit) ||
            (reset.room_limit > 0 && in_room >= reset.room_limit)) {
            report_.left_out("a reset of an NPC that is already at its limit", reset.place);
            return;
        }
        ++in_world;
        ++in_room;
        // A pet shop keeps its stock in the room with the next number.
        const Room* shop = find(world_.rooms, reset.where - 1);
        if (shop && shop->flags.has("pet_shop")) {
            pets_[shop->vnum].push_back(reset.what);
        }
        last_ = &npcs_.emplace_back(Standing{reset.what, reset.where});
    }

    void give(const Reset& reset) {
        if (!last_) {
            report_.left_out("a reset that gives an item to an NPC that was not placed",
                             reset.place);
            return;
        }
        (reset.kind == Reset::Kind::Equip ? last_->loadout.wears : last_->loadout.carries)
            .push_back(reset.what);
        containers_[reset.what] = {&last_->loadout.carries};
    }

    void lay(Vnum item, Vnum room) {
        containers_[item] = {&items_.emplace_back(Lying{item, room}).contents, room};
    }

    void put_inside(const Reset& reset) {
        const Inside* last = find(containers_, reset.where);
        if (!last || world_.items.at(reset.where).type != "container") {
            report_.left_out("a reset that fills what is not a placed container", reset.place);
            return;
        }
        const Inside inside = *last;
        const bool is_container = world_.items.at(reset.what).type == "container";
        if (inside.room == no_vnum || is_container) {
            report_.approximated(
                "an item in an NPC's container, or a container in another, put beside it",
                reset.place);
        }
        if (is_container && inside.room != no_vnum) {
            lay(reset.what, inside.room);
        } else {
            inside.list->insert(inside.list->end(), static_cast<std::size_t>(reset.count),
                                reset.what);
            containers_[reset.what] = inside;
        }
    }

    const Shop* shop_at(Standing& npc) const {
        const std::vector<const Shop*>* shops = find(shops_, npc.vnum);
        if (!shops) {
            return nullptr;
        }
        if (const std::vector<Vnum>* pets = find(pets_, npc.room)) {
            npc.loadout.pets = *pets;
        }
        const auto here = std::ranges::find_if(*shops, [&](const Shop* shop) {
            return std::ranges::count(shop->rooms, npc.room) > 0;
        });
        return here == shops->end() ? shops->front() : *here;
    }

    const World& world_;
    Report& report_;
    Placements placements_;
    std::deque<Standing> npcs_;
    std::deque<Lying> items_;
    Standing* last_ = nullptr;
    std::map<Vnum, Inside> containers_;
    std::map<Vnum, std::vector<const Shop*>> shops_;
    std::map<Vnum, std::vector<Vnum>> pets_;
    std::map<Vnum, int> copies_;
    /// By NPC and room, and by NPC and no room.
    std::map<std::pair<Vnum, Vnum>, int> population_;
};

} // namespace

Placements run_resets(const World& world, Report& report) {
    return Resetter(world, report).run();
}

} // namespace ninefold::diku
