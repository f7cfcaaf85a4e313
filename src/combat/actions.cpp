#include "actions.hpp"

#include "blows.hpp"
#include "recruits.hpp"
#include "swing.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::combat {
namespace {

/// One action, about to fall on one character.
struct ActionRunner {
    Scene& scene;
    Character& actor;
    Character& recipient;
    const Cause& cause;
    /// The list's message, if this action carries it.
    const text::Template* line;

    void operator()(const content::Damage& damage) const {
        strike(scene, actor, recipient, damage, cause, line);
    }

    void operator()(const content::Heal& healing) const {
        heal(scene, actor, recipient, healing, cause, line);
    }

    void operator()(const content::Restore& restore) const {
        world::restore(scene.world, recipient, restore.vital, restore.amount.at(cause.power));
        if (restore.vital == content::Vital::Adrenaline) {
            recipient.fight.exerted = scene.world.now;
        }
    }

    void operator()(const content::Apply& apply) const {
        const bool answered = inflict(scene, actor, recipient, apply, cause.power);
        if (!answered && cause.ability && !recipient.is_fallen()) {
            scene.world.send(
                {.key = "ability.no_effect"_msg,
                 .actor = actor.handle,
                 .target = recipient.handle,
                 .values = {.name = scene.world.content().effects[apply.effect].name}});
        }
    }

    void operator()(const content::Cure& cure) const {
        for (const Id<content::Effect> effect : cure.effects) {
            world::end_effect(scene.world, recipient, effect);
        }
    }

    void operator()(const content::ExtraSwing& extra) const {
        const auto kind = cause.is_proc ? world::SwingKind::FollowUp : world::SwingKind::Extra;
        for (int made = 0; made < extra.count; ++made) {
            attempt_swing(scene, actor, {kind, enemy(), extra.bonus.at(cause.power)});
        }
    }

    void operator()(const content::Flurry& flurry) const {
        scene.flurries.add({scene.room.id, actor.handle, (enemy() ? recipient : actor).handle},
                           {flurry, line});
    }

    void operator()(const content::Riposte& /*riposte*/) const {
        // A proc's is counted when the proc is rolled, in time for this round's phase 3.
        if (!cause.is_proc && actor.fight.engaged) {
            ++actor.fight.ripostes;
        }
    }

    void operator()(const content::Refund& refund) const {
        const double still_paid = std::max(0.0, cause.sp_paid - scene.sp_refunded);
        const double given =
            std::min(rules::percent_of(cause.sp_paid, refund.percent.at(cause.power)) +
                         refund.amount.at(cause.power),
                     rules::percent_of(still_paid, refund.most));
        scene.sp_refunded += given;
        world::restore(scene.world, actor, content::Vital::Sp, given);
    }

    void operator()(const content::Summon& call) const { summon(scene.world, actor, call); }

    void operator()(const content::Taunt& /*taunt*/) const {
        if (enemy() && !recipient.is_player()) {
            recipient.fight.target = actor.handle;
        }
    }

    void operator()(const content::Tame& /*tame*/) const { tame(scene.world, actor, recipient); }

    /// Null when the recipient is a friend, so that a swing goes to the actor's own target.
    [[nodiscard]] Character* enemy() const {
        return world::are_enemies(actor, recipient) ? &recipient : nullptr;
    }
};

/// The action whose event shows the list's message, or null if the message stands alone.
const content::Action* carrier_of(const content::ActionList& action_list, content::Power power,
                                  bool on_self) {
    for (const content::Action& action : action_list.actions) {
        const bool has_figure = std::holds_alternative<content::Damage>(action.what) ||
                                std::holds_alternative<content::Heal>(action.what) ||
                                std::holds_alternative<content::Flurry>(action.what);
        if (has_figure && action.chance.at(power) >= 100 &&
            (action.on == content::Recipient::Target || on_self)) {
            return &action;
        }
    }
    return nullptr;
}

void perform_on(Scene& scene, Character& actor, const content::ActionList& action_list,
                Character& target, const Cause& cause, bool is_first) {
    const content::Action* carrier = action_list.message.empty()
                                         ? nullptr
                                         : carrier_of(action_list, cause.power, &target == &actor);
    if (!carrier) {
        scene.world.send({.line = &action_list.message,
                          .to = world::Audience::Room,
                          .actor = actor.handle,
                          .target = target.handle});
    }
    for (const content::Action& action : action_list.actions) {
        const bool on_self = action.on == content::Recipient::Self;
        if ((on_self && !is_first) ||
            !scene.world.dice().chance(rules::Roll::Action, action.chance.at(cause.power))) {
            continue;
        }
        const text::Template* line = &action == carrier ? &action_list.message : nullptr;
        std::visit(ActionRunner{scene, actor, on_self ? actor : target, cause, line}, action.what);
    }
}

} // namespace

void perform(Scene& scene, Character& actor, const content::ActionList& action_list,
             std::span<Character* const> targets, const Cause& cause) {
    for (Character* target : targets) {
        perform_on(scene, actor, action_list, *target, cause, target == targets.front());
    }
}

} // namespace ninefold::combat
