#pragma once

#include "ninefold/view/writer.hpp"

// Help that is worked out from the data, so it is never out of date. Figures that grow are given
// for `power`: pass `world::power_of(reader)`, or at the login leave it out.

namespace ninefold::view {

void describe(const Writer& writer, const content::Class& character_class);
void describe(const Writer& writer, const content::Race& race);
/// At `power.rank`, beside what the last rank would give.
void describe(const Writer& writer, const content::Style& style, content::Power power = {});
void describe(const Writer& writer, const content::Ability& ability, content::Power power = {});
void describe(const Writer& writer, const content::Effect& effect, content::Power power = {});
void describe(const Writer& writer, const content::ItemKind& item);
void describe(const Writer& writer, const content::Rune& rune, content::Power power = {});
void describe(const Writer& writer, const content::Talent& talent, content::Power power = {});
void describe(const Writer& writer, const content::HelpTopic& topic);

} // namespace ninefold::view
