#include "actions.hpp"

#include "blows.hpp"
#include "recruits.hpp"
#include "swing.hpp"
#include "telegraph.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <cmath>

namespace ninefold::combat {
namespace {

struct ActionRunner : FightAction {
    void operator()(const content::Damage& written) const {
        if (!written.scale.per_stack && !written.scale.per_point) {
            harm(written);
        } else if (const double factor = factor_of(written.scale); factor > 0) {
            content::Damage scaled = written;
            scaled.amount.factor *= factor;
            if (scaled.up_to) {
                scaled.up_to->factor *= factor;
            }
            harm(scaled);
        }
    }

    void operator()(const content::Heal& healing) const {
        const double amount = healing.amount.at(cause.power) * factor_of(healing.scale);
        if (actor) {
            heal(scene, *actor, recipient, {{amount}, healing.stat}, cause, line);
        } else if (!recipient.is_fallen()) {
            const int health = rules::damage_dealt(amount, false);
            world::restore(scene.world, recipient, content::Vital::Health, health);
            scene.emit(world::Ticked{.bearer = recipient.handle, .heals = true, .amount = health});
        }
    }

    void operator()(const content::Restore& restore) const {
        const double amount = restore.amount.at(cause.power) * factor_of(restore.scale);
        if (restore.resource) {
            world::restore(scene.world, recipient, restore.resource, amount);
            return;
        }
        world::restore(scene.world, recipient, restore.vital, amount);
        if (restore.vital == content::Vital::Adrenaline) {
            recipient.fight.exerted = scene.world.now;
        }
    }

    void operator()(const content::Apply& apply) const {
        if (!actor) {
            world::apply_effect(scene.world, recipient, apply.effect,
                                {{}, cause.power, apply.duration});
            return;
        }
        const bool answered = inflict(scene, *actor, recipient, apply, cause.power);
        if (!answered && cause.ability && !recipient.is_fallen()) {
            scene.world.send(
                {.key = "ability.no_effect"_msg,
                 .actor = actor->handle,
                 .target = recipient.handle,
                 .values = {.name = scene.world.content().effects[apply.effect].name}});
        }
    }

    void operator()(const content::Cure& cure) const {
        for (const Id<content::Effect> effect : cure.effects) {
            world::remove_stacks(scene.world, recipient, effect,
                                 cure.stacks.value_or(world::stacks_of(recipient, effect)));
        }
    }

    void operator()(const content::ExtraSwing& extra) const {
        const auto kind = cause.is_proc ? world::SwingKind::FollowUp : world::SwingKind::Extra;
        for (int made = 0; made < extra.count; ++made) {
            attempt_swing(scene, *actor, {kind, enemy(), extra.bonus.at(cause.power)});
        }
    }

    void operator()(const content::Flurry& flurry) const {
        scene.flurries.add({scene.room.id, actor->handle, (enemy() ? recipient : *actor).handle},
                           {flurry, line});
    }

    void operator()(const content::Riposte& /*riposte*/) const {
        if (!riposte_is_counted && actor->fight.engaged) {
            ++actor->fight.ripostes;
        }
    }

    void operator()(const content::Refund& refund) const {
        const double still_paid = std::max(0.0, cause.sp_paid - scene.sp_refunded);
        const double given =
            std::min(rules::percent_of(cause.sp_paid, refund.percent.at(cause.power)) +
                         refund.amount.at(cause.power),
                     rules::percent_of(still_paid, refund.most));
        scene.sp_refunded += given;
        world::restore(scene.world, *actor, content::Vital::Sp, given);
    }

    void operator()(const content::Summon& call) const { summon(scene.world, *actor, call); }

    void operator()(const content::Taunt& /*taunt*/) const {
        if (enemy() && !recipient.is_player()) {
            recipient.fight.target = actor->handle;
        }
    }

    void operator()(const content::Tame& /*tame*/) const { tame(scene.world, *actor, recipient); }

    /// An NPC that staggers itself does so because of its target, who has pulled some lever.
    void operator()(const content::Stagger& /*stagger*/) const {
        const Character* breaker = actor && actor != &recipient ? actor : target;
        stagger(scene, breaker != &recipient ? breaker : nullptr, recipient);
    }

    void operator()(const auto& /*not of a fight*/) const {}

    void harm(const content::Damage& damage) const {
        if (actor) {
            strike(scene, *actor, recipient, damage, cause, line);
            return;
        }
        double amount = damage.amount.at(cause.power);
        if (damage.up_to) {
            amount += std::max(0.0, damage.up_to->at(cause.power) - amount) *
                      scene.world.dice().fraction(rules::Roll::Damage);
        }
        const int dealt = allowed(
            damage, recipient,
            rules::damage_dealt(
                rules::plus_percent(amount, -world::resistance(recipient, damage.type)), false));
        scene.emit(world::Ticked{.bearer = recipient.handle, .amount = dealt});
        world::wound(scene.world, recipient, dealt, {});
    }

    [[nodiscard]] double factor_of(const content::Scale& scale) const {
        double factor = 1;
        if (scale.per_stack) {
            factor *= world::stacks_of(target ? *target : recipient, scale.per_stack);
        }
        if (scale.per_point) {
            factor *= std::floor(
                world::resource_of(scene.world, actor ? *actor : recipient, scale.per_point));
        }
        return factor;
    }

    /// Null when the recipient is a friend, so that a swing goes to the actor's own target.
    [[nodiscard]] Character* enemy() const {
        return world::are_enemies(*actor, recipient) ? &recipient : nullptr;
    }
};

} // namespace

void carry_out(const FightAction& doing, const content::Action& action) {
    std::visit(ActionRunner{doing}, action.what);
}

} // namespace ninefold::combat
