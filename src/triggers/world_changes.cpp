#include "world_changes.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/combat/attack.hpp"
#include "ninefold/play/items.hpp"
#include "ninefold/play/locks.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/progress.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/variables.hpp"
#include "ninefold/world/vitals.hpp"

#include <fmt/core.h>

namespace ninefold::triggers {
namespace {

using combat::ActionResult;
using world::Character;
using world::Item;
using world::World;

ActionResult skipped(std::string_view why) {
    return {ActionResult::Kind::skipped, fmt::format("skipped, since {}", why)};
}

ActionResult failed(std::string_view why) {
    return {ActionResult::Kind::failed, fmt::format("{}, so no more is done", why)};
}

/// Takes the items that pass a test out of a list, and out of its containers. What was inside one
/// is put in `spilled`, so that a player loses only what the trigger names.
void erase_items(std::vector<Item>& items, const auto& is_doomed, std::vector<Item>& spilled) {
    for (Item& item : items) {
        std::erase_if(item.contents, is_doomed);
        if (is_doomed(item)) {
            std::ranges::move(item.contents, std::back_inserter(spilled));
        }
    }
    std::erase_if(items, is_doomed);
}

struct WorldChange {
    World& world;
    const world::Roles& roles;
    /// Those that the action needs are not null.
    Character* actor;
    Character* target;
    Character* recipient;

    ActionResult operator()(const content::SetDoor& door) const {
        const content::RoomPlan& plan = world.content().rooms[roles.room];
        if (!plan.exits[door.direction].door) {
            return skipped("there is no such door here");
        }
        play::set_door(world, plan, plan.exits[door.direction], door.state);
        return {};
    }

    ActionResult operator()(const content::Move& move) const {
        if (recipient->npc.owner || recipient->is_fallen()) {
            return skipped("it has fallen, or goes only with its owner");
        }
        if (!recipient->is_player() && recipient->room != move.room &&
            !play::has_room_for_npc(world, move.room)) {
            return too_many_npcs(move.room);
        }
        play::transport(world, *recipient, move.room, {world::Travel::Sent});
        return {};
    }

    ActionResult operator()(const content::Spawn& spawn) const {
        for (int made = 0; made < spawn.count; ++made) {
            if (spawn.item) {
                if (!lay_down(play::make_filled(world, spawn.item), roles.room)) {
                    return too_many_items(roles.room);
                }
                continue;
            }
            if (!play::has_room_for_npc(world, roles.room)) {
                return too_many_npcs(roles.room);
            }
            if (play::is_at_limit(world, world.area_of(roles.room), spawn.npc)) {
                return skipped("the area has as many as it allows");
            }
            Character& npc =
                world::spawn_npc(world, spawn.npc, roles.room, {}, world::Travel::Sent);
            if (spawn.duration) {
                world::remove_later(world, npc, world.now + *spawn.duration);
            }
        }
        return {};
    }

    ActionResult operator()(const content::Remove& remove) const {
        const bool removes_bearer = !remove.npc && !remove.item;
        if (remove.item) {
            remove_lying([&](const Item& item) { return item.kind == remove.item; });
        } else if (removes_bearer && roles.self.item != 0) {
            remove_bearing_item();
            return {};
        }
        for (const world::CharacterHandle handle : removes_bearer
                                                       ? std::vector{roles.self.character}
                                                       : world.room(roles.room).occupants) {
            const Character* npc = std::as_const(world).characters.find(handle);
            if (npc && !world::master_of(world, *npc).is_player() && !npc->is_fallen() &&
                (removes_bearer || npc->npc.kind == remove.npc)) {
                world::remove_character(world, world.edit(*npc), world::Travel::Sent);
            }
        }
        return {};
    }

    ActionResult operator()(const content::Give& give) const {
        for (int made = 0; made < give.count; ++made) {
            Item item = play::make_filled(world, give.item);
            const world::ItemRef gift = item;
            if (!play::can_carry_more(world, *recipient)) {
                if (!lay_down(std::move(item), recipient->room)) {
                    return too_many_items(recipient->room);
                }
                world.send({.key = "trigger.at_feet"_msg,
                            .actor = recipient->handle,
                            .values = {.item = world.content().items[give.item].name}});
                continue;
            }
            recipient->inventory.push_back(std::move(item));
            if (actor && !actor->is_player() && actor != recipient &&
                actor->room == recipient->room) {
                world.emit(*actor, world::ItemGiven{actor->handle, recipient->handle, gift});
            } else {
                world.emit(*recipient, world::ItemReceived{recipient->handle, gift});
            }
        }
        return {};
    }

    ActionResult operator()(const content::Take& take) const {
        if (world::count_held(*recipient, take.item) < take.count) {
            return failed("there are too few to take");
        }
        for (int taken = 0; taken < take.count; ++taken) {
            world.emit(*recipient,
                       world::ItemHandedIn{recipient->handle,
                                           play::take_held(world, *recipient, take.item)});
        }
        return {};
    }

    ActionResult operator()(const content::Pay& pay) const {
        if (!recipient->is_player()) {
            return skipped("it is for a player");
        }
        recipient->coins += pay.coins;
        tell_amount("quest.coins"_msg, pay.coins);
        if (pay.experience > 0) {
            play::gain_experience(world, *recipient, pay.experience);
        }
        return {};
    }

    ActionResult operator()(const content::Charge& charge) const {
        if (!recipient->is_player() || recipient->coins < charge.coins ||
            recipient->player->experience < charge.experience) {
            return failed("there is too little to take");
        }
        recipient->coins -= charge.coins;
        recipient->player->experience -= charge.experience;
        tell_amount("trigger.charged_coins"_msg, charge.coins);
        tell_amount("trigger.charged_experience"_msg, charge.experience);
        return {};
    }

    ActionResult operator()(const content::StartQuest& start) const {
        return recipient->is_player() &&
                       play::start_quest(world, *recipient, world.content().quests[start.quest])
                   ? ActionResult{}
                   : skipped("that quest is not open to the target");
    }

    ActionResult operator()(const content::AdvanceQuest& advance) const {
        return recipient->is_player() &&
                       play::advance_quest(world, *recipient, world.content().quests[advance.quest])
                   ? ActionResult{}
                   : skipped("the target is at no step of that quest");
    }

    ActionResult operator()(const content::RunCommand& command) const {
        if (!recipient->is_player() || !world.triggers.run_command) {
            return skipped("it is for a player");
        }
        world.triggers.run_command(*recipient, command.line);
        return {};
    }

    ActionResult operator()(const content::Walk& walk) const {
        const Id<content::RoomPlan> beyond = world.plan_of(*actor).exits[walk.direction].to;
        if (beyond && !actor->is_player() && !play::has_room_for_npc(world, beyond)) {
            return too_many_npcs(beyond);
        }
        return !actor->npc.owner && play::walk(world, *actor, walk.direction)
                   ? ActionResult{}
                   : skipped("it can't go that way now");
    }

    ActionResult operator()(const content::Follow& follow) const {
        actor->npc.following =
            !follow.stop && target && target != actor ? target->handle : world::CharacterHandle{};
        return {};
    }

    ActionResult operator()(const content::Attack& /*attack*/) const {
        if (actor->room != target->room || target->is_fallen() ||
            combat::attack_refusal(world, *actor, *target)) {
            return skipped("the rules do not allow that attack");
        }
        combat::attack(world, *actor, *target);
        return {};
    }

    ActionResult operator()(const content::UseAbility& use) const {
        const Character* mark =
            target && target->room == actor->room && !target->is_fallen() ? target : nullptr;
        return combat::order_ability(world, *actor, world.content().abilities[use.ability], mark)
                   ? ActionResult{}
                   : skipped("that ability can't be used now");
    }

    ActionResult operator()(const auto& /*no change to the world*/) const { return {}; }

    [[nodiscard]] bool lay_down(Item item, Id<content::RoomPlan> room) const {
        const bool fits = play::has_room_for_item(world, room, item);
        if (fits) {
            play::leave_on_ground(world, world.room(room), std::move(item));
            world.emit(room, world::ItemAppeared{});
        }
        return fits;
    }

    void remove_lying(const auto& is_doomed) const {
        std::vector<Item> spilled;
        erase_items(world.room(roles.room).items, is_doomed, spilled);
        for (Item& item : spilled) {
            play::leave_on_ground(world, world.room(roles.room), std::move(item));
        }
        play::restock_later(world, world.content().rooms[roles.room]);
    }

    void remove_bearing_item() const {
        const auto is_it = [&](const Item& item) { return item.uid == roles.self.item; };
        Character* holder = world.edit(world::find_bearing_item(world, roles).holder);
        if (!holder) {
            remove_lying(is_it);
            return;
        }
        world::recover(world, *holder);
        for (Boxed<Item>& worn : holder->equipment.values) {
            if (worn && is_it(*worn)) {
                holder->inventory.push_back(*std::exchange(worn, std::nullopt));
            } else if (worn) {
                std::erase_if(worn->contents, is_it);
            }
        }
        std::vector<Item> spilled;
        erase_items(holder->inventory, is_it, spilled);
        std::ranges::move(spilled, std::back_inserter(holder->inventory));
        world::refresh_sheet(world, *holder);
    }

    void tell_amount(MessageKey key, std::int64_t amount) const {
        if (amount > 0) {
            world.send({.key = key, .actor = recipient->handle, .values = {.amount = amount}});
        }
    }

    [[nodiscard]] ActionResult too_many_npcs(Id<content::RoomPlan> room) const {
        return {ActionResult::Kind::over_limit,
                fmt::format("{} would hold over {} NPCs", world.content().spelling(room),
                            world.figures().triggers.room_npcs)};
    }

    [[nodiscard]] ActionResult too_many_items(Id<content::RoomPlan> room) const {
        return {ActionResult::Kind::over_limit,
                fmt::format("{} would hold over {} items", world.content().spelling(room),
                            world.figures().gear.ground_items)};
    }
};

} // namespace

ActionResult change_world(World& world, const content::Action& action, const world::Roles& roles) {
    Character* actor = world.characters.find(roles.actor);
    Character* target = world.characters.find(roles.target);
    return std::visit(WorldChange{world, roles, actor, target,
                                  action.on == content::Recipient::Self ? actor : target},
                      action.what);
}

} // namespace ninefold::triggers
