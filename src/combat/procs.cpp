#include "procs.hpp"

#include "actions.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/conditions.hpp"
#include "ninefold/combat/script.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/trait_sources.hpp"

namespace ninefold::combat {
namespace {

using content::Cue;
using world::TraitSource;

/// What procs are being asked about.
struct Provocation {
    EnumSet<Cue> cues;
    /// The hand that swung, whose weapon alone may answer.
    std::optional<content::Slot> hand;
    bool follow_up = false;
    /// A charged blow is likelier to set off its weapon (M4).
    double weapon_chance_factor = 1;
    double sp_paid = 0;
};

bool is_follow_up(world::SwingKind kind) {
    using enum world::SwingKind;
    return kind == Flurry || kind == FollowUp || kind == Riposte;
}

bool is_weapon(const World& world, const Character& bearer, const TraitSource& source) {
    return source.slot && world.kind_of(*bearer.equipment[*source.slot]).weapon;
}

/// A follow-up earns no further swings (S3), so every chain ends, and sets off no style proc,
/// except that a shield answers every swing that it blocks.
bool answers_follow_ups(const TraitSource& source, const content::Trigger& proc) {
    return !proc.may_swing && (source.kind != TraitSource::Kind::Style || proc.on.has(Cue::Block));
}

bool is_eligible(const World& world, const Character& bearer, const TraitSource& source,
                 const content::Trigger& proc, const Provocation& provocation) {
    const bool other_hand =
        provocation.hand && source.slot != provocation.hand && is_weapon(world, bearer, source);
    return !other_hand && (!provocation.follow_up || answers_follow_ups(source, proc));
}

/// What the bearer must still have on when the proc is carried out.
world::Uid item_behind(const Character& bearer, const TraitSource& source,
                       const content::Trigger& proc, const Provocation& provocation) {
    const bool on_block = proc.on.has(Cue::Block) && provocation.cues.has(Cue::Block);
    const auto slot = source.slot || !on_block ? source.slot : content::Slot::OffHand;
    return slot && bearer.equipment[*slot] ? bearer.equipment[*slot]->uid : 0;
}

std::optional<FiredProc> roll_proc(World& world, Character& bearer, const Character& other,
                                   const TraitSource& source, const content::Trigger& proc,
                                   const Provocation& provocation) {
    if (!is_eligible(world, bearer, source, proc, provocation)) {
        return std::nullopt;
    }
    // An NPC's teeth and claws are its weapon.
    const bool of_weapon = !bearer.is_player() || is_weapon(world, bearer, source);
    const double chance =
        proc.chance.at(source.power) * (of_weapon ? provocation.weapon_chance_factor : 1);
    world::Roles roles = roles_of(bearer, &other);
    if (source.slot) {
        roles.self.item = bearer.equipment[*source.slot]->uid;
        roles.item = bearer.equipment[*source.slot]->kind;
    }
    const content::ActionList* outcome = roll_trigger(world, proc, roles, chance);
    if (!outcome) {
        return std::nullopt;
    }
    bearer.fight.ripostes += does<content::Riposte>(*outcome) ? 1 : 0;
    const Cause cause{source.power, nullptr,         provocation.sp_paid, true,
                      &proc.origin, roles.self.item, roles.item};
    return FiredProc{&proc, outcome, cause, item_behind(bearer, source, proc, provocation)};
}

/// Passes each that fires to `keep`, which must not change the bearer.
void roll_procs(World& world, Character& bearer, const Character& other,
                const Provocation& provocation, const auto& keep) {
    if (bearer.is_fallen() || bearer.is_helpless()) {
        return;
    }
    for_each_source(world, bearer, bearer.sheet.gear_has_triggers, [&](const TraitSource& source) {
        for (const content::Trigger& proc : source.traits->triggers) {
            if (!proc.on.has_any(provocation.cues)) {
                continue;
            }
            if (const auto fired = roll_proc(world, bearer, other, source, proc, provocation)) {
                keep(*fired);
            }
        }
    });
}

/// Rolls the procs of the bearer's own swing or spell, which take their turn straight after it.
void fire_procs(Scene& scene, Character& bearer, const Character& other,
                const Provocation& provocation) {
    std::vector<FiredProc> fired;
    roll_procs(scene.world, bearer, other, provocation,
               [&](const FiredProc& proc) { fired.push_back(proc); });
    for (const FiredProc& proc : fired) {
        const world::Subjects subjects{scene.room.id, bearer.handle, other.handle, proc.item};
        if (const auto present = world::find_present(scene.world, subjects)) {
            carry_out_proc(scene, *present->actor, *present->target, proc);
        }
    }
}

} // namespace

void fire_attack_procs(Scene& scene, Character& attacker, Character& defender,
                       const world::Swing& swing, content::Slot hand) {
    if (!attacker.sheet.cues.has_any({Cue::Hit, Cue::Critical})) {
        return;
    }
    Provocation provocation{
        .cues = {Cue::Hit}, .hand = hand, .follow_up = is_follow_up(swing.kind)};
    if (swing.critical.happened) {
        provocation.cues.add(Cue::Critical);
    }
    if (swing.kind == world::SwingKind::Charged) {
        provocation.weapon_chance_factor = scene.rules.charge.proc_chance;
    }
    fire_procs(scene, attacker, defender, provocation);
}

void fire_cast_procs(Scene& scene, Character& caster, Character& target, double sp_paid) {
    if (caster.sheet.cues.has(Cue::Cast)) {
        fire_procs(scene, caster, target, {.cues = {Cue::Cast}, .sp_paid = sp_paid});
    }
}

void hold_defender_procs(Scene& scene, Character& defender, const Character& attacker,
                         EnumSet<Cue> provoked, world::SwingKind kind) {
    if (!defender.sheet.cues.has_any(provoked)) {
        return;
    }
    bool may_flurry = false;
    roll_procs(scene.world, defender, attacker, {.cues = provoked, .follow_up = is_follow_up(kind)},
               [&](const FiredProc& fired) {
                   scene.reactions.add(
                       {scene.room.id, defender.handle, attacker.handle, fired.item}, fired);
                   may_flurry = may_flurry || fired.proc->may_swing;
               });
    if (may_flurry) {
        scene.reactions.add({}, FlurriesDue{});
    }
}

void carry_out_proc(Scene& scene, Character& bearer, Character& other, const FiredProc& fired) {
    if (!fired.proc->all_foes) {
        perform(scene, bearer, *fired.action_list, std::array{&other}, fired.cause);
        return;
    }
    const std::vector<Character*> targets = scene.world.edit(area_targets(scene.world, bearer));
    for (Character* target : targets) {
        world::engage(scene.world, bearer, *target);
    }
    perform(scene, bearer, *fired.action_list, targets, fired.cause);
}

} // namespace ninefold::combat
