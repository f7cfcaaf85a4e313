// The actions of a list that do something, as against those that only steer it.

#include "actions.hpp"
#include "performance.hpp"
#include "reactions.hpp"
#include "turns.hpp"

#include "ninefold/world/events/scripts.hpp"
#include "ninefold/world/events/speech.hpp"
#include "ninefold/world/variables.hpp"

#include <fmt/core.h>

namespace ninefold::combat {
namespace {

using content::Action;
using content::ActionKind;
using world::Roles;

const text::Template* text_of(const Action& action) {
    if (const auto* message = action.as<content::ShowMessage>()) {
        return &message->text;
    }
    if (const auto* say = action.as<content::Say>()) {
        return &say->text;
    }
    const auto* emote = action.as<content::Emote>();
    return emote ? &emote->text : nullptr;
}

bool concerns_target(const World& world, const Action& action, const Roles& roles) {
    const auto* message = action.as<content::ShowMessage>();
    const auto* set = action.as<content::SetVariable>();
    const text::Template* text = text_of(action);
    return (message && message->to == content::Readers::Target) || (text && text->names_target()) ||
           (set && world::is_targets(world, set->variable, roles));
}

/// As anyone could say it aloud, so a hidden player is not named.
text::Person spoken_of(const World& world, const Character* one) {
    if (!one || one->is(content::State::Hidden)) {
        return {"someone"};
    }
    const content::NpcKind* kind = world.kind_of(*one);
    return {one->name, kind ? kind->pronouns : text::Pronoun::they};
}

} // namespace

std::string_view Performance::absence(const Action& action, const Roles& roles) const {
    const World& world = world_;
    const bool falls = action.kind().is(ActionKind::falls_on_someone);
    const bool on_self = falls && action.on == content::Recipient::Self;
    if ((on_self || action.kind().is(ActionKind::needs_actor)) &&
        !world.characters.find(roles.actor)) {
        return "skipped, since there is no actor";
    }
    const bool on_target = (falls && !on_self) || action.is<content::Attack>();
    if (on_target ? !world.characters.find(roles.target)
                  : roles.target_lost && concerns_target(world, action, roles)) {
        return "skipped, since there is no target";
    }
    return {};
}

ActionResult Performance::act(const Action& action, const Roles& roles) {
    if (action.kind().is(ActionKind::changes_world)) {
        return changer_(world_, action, roles);
    }
    if (action.kind().is(ActionKind::falls_on_someone)) {
        return fight(action, roles);
    }
    if (const auto* set = action.as<content::SetVariable>()) {
        const std::int64_t before = world::value_of(world_, set->variable, roles);
        if (!world::set_variable(world_, set->variable, roles,
                                 set->to.value_or(before) + std::int64_t{set->add})) {
            return {ActionResult::Kind::skipped, "no one here holds that variable"};
        }
        return {.why = fmt::format("{} is now {}", world_.content().spelling(set->variable),
                                   world::value_of(world_, set->variable, roles))};
    }
    if (const auto* message = action.as<content::ShowMessage>()) {
        show(message->text, message->to, roles);
    } else if (const auto* each = action.as<content::ForEach>()) {
        for_each(*each, roles);
    } else {
        speak(action, roles);
    }
    return {};
}

ActionResult Performance::fight(const Action& action, const Roles& roles) {
    Character* actor = world_.characters.find(roles.actor);
    Character* target = world_.characters.find(roles.target);
    Character& recipient = action.on == content::Recipient::Self ? *actor : *target;
    const bool needs_actor = action.kind().is(ActionKind::needs_actor);
    // No blow crosses rooms, and a trigger's bearer does not strike or heal itself by its own
    // skill.
    if (actor &&
        (actor->room != recipient.room || (!scene_ && actor == &recipient && !needs_actor))) {
        actor = nullptr;
    }
    if (needs_actor && !actor) {
        return {ActionResult::Kind::skipped, "the actor is not with the target"};
    }
    const text::Template* line = &action == carrier_ ? carried_line_ : nullptr;
    const bool counted = cause_.is_proc && outermost_ && &action >= outermost_->begin() &&
                         &action < outermost_->end();
    if (scene_ && scene_->room.id == recipient.room) {
        carry_out({*scene_, cause_, actor, recipient, target, line, counted}, action);
        return {};
    }
    Scene scene(world_, world_.room_of(recipient));
    carry_out({scene, cause_, actor, recipient, target, line, counted}, action);
    swing_flurries(scene);
    play_reactions(scene);
    return {};
}

void Performance::speak(const Action& action, const Roles& roles) {
    const Character& speaker = world_.characters.peek(roles.actor);
    const Character* target = std::as_const(world_).characters.find(roles.target);
    const world::VariablesOf variables(world_, roles);
    const text::Values values{.actor = spoken_of(world_, &speaker),
                              .target = spoken_of(world_, target),
                              .variables = &variables};
    if (const auto* emote = action.as<content::Emote>()) {
        world_.emit(speaker,
                    world::Said{speaker.handle, world::Channel::Emote, emote->text.phrase(values)});
        return;
    }
    const std::string words = text_of(action)->sentence(values);
    say_aloud(world_, speaker, words);
    if (roles.follows_target && target && target->room != speaker.room && !speaker.player) {
        world_.emit(*target,
                    world::Said{speaker.handle, world::Channel::Say, words, target->handle});
    }
}

void Performance::show(const text::Template& line, content::Readers to, const Roles& roles) {
    if (!line.empty() && !(roles.target_lost && line.names_target())) {
        world_.emit(roles.room, world::Narrated{&line, to, &roles});
    }
}

} // namespace ninefold::combat
