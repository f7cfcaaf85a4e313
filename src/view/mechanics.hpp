#pragma once

#include "wording.hpp"

// The data's small vocabulary of traits and actions, put into words.

namespace ninefold::view {

/// Where a style's figures start, since its labels are longer than most.
inline constexpr std::size_t style_column = 20;

[[nodiscard]] std::string vital_name(const Writer& writer, content::Vital vital);
/// "damage taken".
[[nodiscard]] std::string modifier_name(const Writer& writer, content::Modifier modifier);
/// "-8%".
[[nodiscard]] std::string modifier_figure(content::Modifier modifier, double value);

/// Modifiers, resistances and states, each as a few words.
[[nodiscard]] Phrases passive_phrases(const Writer& writer, const content::Traits& traits,
                                      content::Power power, int stacks = 1);
/// Those that players are told of.
[[nodiscard]] std::vector<const content::Trigger*> shown_triggers(const content::Traits& traits);

/// "when you hit (15%, at most every 4s):", and then each thing that it may do.
[[nodiscard]] Phrases proc_phrases(const Writer& writer, const content::Trigger& proc,
                                   content::Power power);
[[nodiscard]] std::string actions_phrase(const Writer& writer, const content::Actions& actions,
                                         content::Power power);
/// What an item that has a use does.
[[nodiscard]] std::string use_phrase(const Writer& writer, const content::ItemKind& item);

/// All that an effect does while it lasts.
[[nodiscard]] std::string effect_phrase(const Writer& writer, const content::Effect& effect,
                                        content::Power power, int stacks = 1);
/// " x3", to follow an effect's name; empty for a single stack.
[[nodiscard]] std::string stacks_mark(const Writer& writer, int stacks);
/// Each is empty when there is nothing to say.
[[nodiscard]] std::string needs_phrase(const Writer& writer, const content::Needs& needs);
[[nodiscard]] std::string cost_phrase(const Writer& writer, const content::Cost& cost,
                                      content::Power power);

} // namespace ninefold::view
