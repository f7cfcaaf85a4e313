#include "glossary.hpp"

#include "ninefold/content/area.hpp"
#include "ninefold/content/catalogue.hpp"

#include <algorithm>

namespace ninefold::content {
namespace {

constexpr auto modifier_meanings = spelled(
    "Points of Strength.", "Points of Agility.", "Points of Constitution.", "Points of Luck.",
    "Points of Speed.", "Points of Intelligence.", "Points of Wisdom.",
    "Percent more maximum health.", "Percent more maximum SP.", "Points of hit chance (H3).",
    "Points of critical chance (C1).", "Points of block chance, with a shield (G1).",
    "Points of chance for each avoidance (G3).",
    "Points of chance that a second weapon swings (D5).",
    "A style's flat damage on real swings (D4).", "Any other flat damage on real swings (D4).",
    "Percent more damage from swings.", "Percent more damage from abilities.",
    "Percent more healing.", "Percent more damage taken; negative for less (G2).",
    "Percent stopped after wards, but not in social attire (G4).", "Flat armour points (G5).",
    "Percent of armour, or of an NPC's mitigation, that is lost.",
    "Percent more style upkeep (E3).", "Percent more EP recovered (W1).",
    "Points of chance to pick a lock.");

constexpr auto state_meanings =
    spelled("Cannot act, and a player gives its target a counter-swing (R6).",
            "Cannot act, and a player gives its target a counter-swing (R6).", "Cannot act (R6).",
            "Immune to the three above (W8).", "Loses a share of its hit chance (H3).",
            "Cannot cast spells.", "Cannot flee (L1).", "Cannot flee, step or walk.",
            "Flees as soon as it can.", "Loses some swings, and is slow to change guard (M6).",
            "Unseen until it moves or acts.", "Comes and goes unnoticed.",
            "Has a higher ceiling on its hit chance (H4).", "Needs no light.", "Needs no boat.");

constexpr auto cue_meanings = spelled(
    "The bearer's swing hit. A weapon's procs answer only its own swings.",
    "The bearer's swing was a critical.",
    "The bearer's shield blocked a blow, by a roll or a guard.",
    "One of the bearer's avoidances fired.", "A swing missed the bearer.",
    "A swing hit the bearer.", "The bearer paid SP for a spell.",
    "Someone has walked, fled, recalled or been moved into the room, and seen it.",
    "Someone leaves the room. Walking and fleeing can be refused.", "Someone says something.",
    "A player types one of `verbs`.", "Someone makes a social's gesture.",
    "Someone opens a door or a container.", "A player has finished a quest's step.",
    "Someone gives an item or coins. An NPC hears only of gifts to itself.",
    "Someone takes an item from the ground, a corpse, or a container on the ground.",
    "Someone drops an item, or puts it in a container on the ground.",
    "Someone wears or wields an item.", "Someone takes an item off.",
    "Someone uses, quaffs or applies an item.", "Every `seconds`. It has no target.",
    "An NPC has been made. The target is that NPC.",
    "The bearer has joined a fight, or a room's fight has begun. The target is the opponent.",
    "Each round of a fight. The target is the opponent.",
    "The bearer has left a fight, or a room's fight is over, however that came about. It has no "
    "target.",
    "The bearer's health has fallen under `below`. The target is whoever did it.",
    "An NPC's telegraphed blow struck someone, who is the target.",
    "An NPC's telegraphed blow struck no one. The target is its opponent.",
    "An NPC's wind-up was broken by the target.", "The bearer has killed the target.",
    "Someone has died. The target is the killer, or a follower's owner.",
    "An effect has begun. The target is its bearer.",
    "An effect has run out or been cured. The target is its bearer.",
    "An hour of the game's clock begins. It runs as a timer does, and `when` can say which "
    "`hour`.");

constexpr auto scope_meanings =
    spelled("Each player has their own, which is saved.",
            "One for the area that declares it. Declared outside any, each area has its own.",
            "One for the whole game.", "One for each NPC, room or item that bears the trigger.");

constexpr auto npc_flag_meanings = spelled(
    "Attacks players on sight.", "Cannot be attacked.", "Never fights back.", "Never loses health.",
    "Gives no experience, coins or loot, and teaches only a style's first ranks.",
    "A player that it fells gets up again, and loses nothing.", "Can be made a pet.",
    "Strolls between its home and the rooms next to it.",
    "When its fight is over it is whole again: no wounds, effects, cooldowns, minions or "
    "variables.",
    "Players can call it to a `rematch`. It resets too.", "Walks anywhere in its area.",
    "Picks up what lies about, and leaves it in its corpse.",
    "Joins the fights of its own kind and its `kin`, in its room.",
    "Joins the fight of any NPC that no one owns, in its room.");

constexpr auto room_flag_meanings = spelled(
    "Forbids violence.", "Peaceful too. `recall` and death bring a player to the last one visited.",
    "It has no dawn, dusk or dark nights, and does not take its area's terrain.",
    "Nothing can be seen without a light.", "No one can `recall` from it.",
    "No spell can be cast in it, not even from an item.",
    "NPCs do not walk or flee into it, unless they are with a player.",
    "Players can use their bank accounts here.");

constexpr auto sign_meanings = spelled(
    "It aims its swings.", "It is charging a blow.", "It holds a guard.",
    "It is winding up a telegraphed blow.", "Its telegraphed blow hit no one.",
    "It is stunned, knocked down or petrified.", "It stands where a telegraphed blow will land.",
    "An enemy's charged blow will land on it in the coming round.", "An enemy has it as a target.",
    "It aims at a zone that its target guards.", "It stands at the back.",
    "Its swings cannot reach its target.", "It has a pet, minion or hero beside it.",
    "It holds a shield.", "It has a soft zone.",
    "It aims, or is charging, at its target's softest zone.",
    "A blow that it can't leave lands in the coming round, and a guard would stop it.",
    "A blow that it can't leave is two rounds off or more, and charged blows shake its poise.",
    "A blow that will strike it has a foil, which lies in the room.",
    "An enemy NPC has a minion within its reach, and it is not attacking one.");

/// Its type stops the build when a word is added to `E` without a meaning.
template <class E>
constexpr Glossary glossary_of(std::string_view name,
                               const std::array<std::string_view, count_of<E>>& meanings) {
    return {name, names_of<E>, meanings};
}

constexpr std::array glossaries{glossary_of<Modifier>("modifier", modifier_meanings),
                                glossary_of<State>("state", state_meanings),
                                glossary_of<Cue>("event", cue_meanings),
                                glossary_of<Scope>("scope", scope_meanings),
                                glossary_of<NpcFlag>("NPC flag", npc_flag_meanings),
                                glossary_of<RoomFlag>("room flag", room_flag_meanings),
                                glossary_of<Sign>("sign", sign_meanings)};

} // namespace

const Glossary* glossary_for(std::span<const std::string_view> words) {
    const auto* found = std::ranges::find_if(
        glossaries, [&](const Glossary& known) { return std::ranges::equal(known.words, words); });
    return found == glossaries.end() ? nullptr : found;
}

} // namespace ninefold::content
