#include "waste.hpp"

#include "recruits.hpp"

#include "ninefold/combat/conditions.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

/// Whether one action would change anything for the one that it falls on.
struct WouldMatter {
    const World& world;
    const Character& user;
    const Character& recipient;
    content::Power power;

    bool operator()(const content::Heal& /*heal*/) const { return lacks(content::Vital::Health); }

    bool operator()(const content::Restore& restore) const {
        if (restore.amount.at(power) < 0) {
            return true;
        }
        const content::Resource* resource = world.content().resources.find(restore.resource);
        return resource ? world::resource_of(world, recipient, resource->id) < resource->most
                        : lacks(restore.vital);
    }

    bool operator()(const content::Cure& cure) const {
        return std::ranges::any_of(cure.effects, [&](Id<content::Effect> effect) {
            return world::find_effect(recipient, effect) != nullptr;
        });
    }

    bool operator()(const content::Apply& apply) const {
        return !world::find_effect(recipient, apply.effect) ||
               world.content().effects[apply.effect].stacking != content::Stacking::Ignore;
    }

    bool operator()(const content::Summon& /*call*/) const { return !summon_refusal(world, user); }

    bool operator()(const auto& /*any other*/) const { return true; }

    [[nodiscard]] bool lacks(content::Vital vital) const {
        const world::Vitals vitals = world::current_vitals(world, recipient);
        switch (vital) {
        case content::Vital::Health: return vitals.health < recipient.sheet.max_health;
        case content::Vital::Sp: return vitals.sp < recipient.sheet.max_sp;
        case content::Vital::Ep: return vitals.ep < recipient.sheet.max_ep;
        default: return vitals.adrenaline < world.rules_in(recipient.room).figures.adrenaline.most;
        }
    }
};

/// A list with no actions is used for its message alone, so it is never wasted.
bool is_wasted(const World& world, const Character& user, const content::ActionList& action_list,
               const Character& target, content::Power power) {
    const auto matters = [&](const content::Action& action) {
        const Character& recipient = action.on == content::Recipient::Self ? user : target;
        return !recipient.is_fallen() &&
               std::visit(WouldMatter{world, user, recipient, power}, action.what);
    };
    return !action_list.actions.empty() && std::ranges::none_of(action_list.actions, matters);
}

world::Message no_need(const Character& user, const Character& target, std::string_view name) {
    const MessageKey key = &user == &target ? "use.needless"_msg : "use.needless_for"_msg;
    return {.key = target.is_fallen() ? "ability.past_help"_msg : key,
            .actor = user.handle,
            .target = target.handle,
            .values = {.name = name}};
}

} // namespace

world::Refusal use_refusal(const World& world, const Character& user, const world::Item& used,
                           const Character& target) {
    const content::ItemKind& item = world.kind_of(used);
    if (world::Refusal unmet =
            requirement_refusal(world, item.use->requirement, item.name, roles_of(user, &target))) {
        return unmet;
    }
    if (world::charges_left(world, used) == 0) {
        return world::Message{
            .key = "use.empty"_msg, .actor = user.handle, .values = {.item = item.name}};
    }
    // Anyone may eat or drink for the pleasure of it.
    const bool is_fare = item.use->command == content::UseCommand::Eat ||
                         item.use->command == content::UseCommand::Drink;
    if (!is_fare && is_wasted(world, user, item.use->action_list, target, {item.level})) {
        return no_need(user, target, item.name);
    }
    return std::nullopt;
}

} // namespace ninefold::combat
