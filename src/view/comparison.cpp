#include "mechanics.hpp"
#include "wording.hpp"

#include "ninefold/rules/damage.hpp"
#include "ninefold/view/surroundings.hpp"

namespace ninefold::view {
namespace {

/// A weapon's mean blow before its wielder's bonuses, or a worn piece's points.
double merit_of(const Page& page, const world::Item& item) {
    const content::ItemKind& kind = page.world.kind_of(item);
    if (!kind.weapon) {
        return rules::percent_of(kind.rating, item.condition);
    }
    const rules::DamageRules& rules = page.world.rules_in(page.reader.room).figures.damage;
    const rules::Band band = rules::weapon_band(rules, kind.weapon->weapon_class);
    const bool ranged = page.content.weapon_kinds[kind.weapon->kind].ranged;
    const bool heavy = !ranged && kind.weapon->hands == 2;
    return rules::finished_blow((band.low + band.high) / 2,
                                {.bow_percent = ranged ? rules.bow_bonus : 0,
                                 .condition_percent = item.condition,
                                 .two_handed_percent = heavy ? rules.two_handed_bonus : 0});
}

bool has_traits(const content::ItemKind& kind) {
    const content::Traits& traits = kind.traits;
    return !traits.modifiers.empty() || !traits.resists.empty() || !shown_triggers(traits).empty();
}

} // namespace

void show_comparison(const Page& page, const world::Item& one, const world::Item& other) {
    const content::ItemKind& first = page.world.kind_of(one);
    const content::ItemKind& second = page.world.kind_of(other);
    text::Values values{.item = first.name, .other = second.name};
    if (!first.slot || first.slot != second.slot) {
        page.say("compare.unlike"_msg, values);
        return;
    }
    const double lead = merit_of(page, one) - merit_of(page, other);
    const std::string mine = figure(merit_of(page, one));
    const std::string theirs = figure(merit_of(page, other));
    const MessageKey verdict = lead > 0 ? "compare.better"_msg : "compare.worse"_msg;
    page.say(mine == theirs ? "compare.same"_msg : verdict, values);
    page.say(first.weapon ? "compare.damage"_msg : "compare.armour"_msg,
             {.amount = mine, .total = theirs});
    if (has_traits(first) || has_traits(second)) {
        page.say("compare.powers"_msg);
    }
}

} // namespace ninefold::view
