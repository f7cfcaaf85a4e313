#pragma once

#include "../gear_plans.hpp"

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/codecs.hpp"

// The field lists that more than one file needs.

namespace ninefold::content {

inline constexpr Range player_level{1, 1000};
inline constexpr Range any_hour{0, hours_in_a_day - 1};
inline constexpr Range multiplier{0, 1000};
inline constexpr Range divisor{0.001, Range::vast};
/// Wide enough for any game, and small enough that sums and products of them fit an `int`.
inline constexpr Range figure{0, 1e6};
inline constexpr Range signed_figure{-1e6, 1e6};
/// Up to a year.
inline constexpr Range a_while{0, 31'536'000};
inline constexpr Range some_time{0.1, a_while.most};

/// `[1, 5]`
struct LevelSpan {
    int& lowest;
    int& highest;
};

/// Text on one line, that is not blank.
struct Label {
    std::string& text;
};

/// Text that may be written as a list of its lines.
struct Lines {
    std::string& text;
};

/// Single words, which are kept in lower case.
struct Keywords {
    std::vector<std::string>& words;
};

/// A message that may print variables.
struct WithVariables {
    text::Template& text;
};

// clang-format off
template <> void Codec<Actions>::read(Reader&, const Value&, Actions&, Range);
template <> Shape Codec<Actions>::shape(TypeShapes&, Actions&, Range);
template <> void Codec<Bounds>::read(Reader&, const Value&, Bounds&, Range);
template <> Shape Codec<Bounds>::shape(TypeShapes&, Bounds&, Range);
template <> void Codec<WithVariables>::read(Reader&, const Value&, WithVariables&, Range);
template <> Shape Codec<WithVariables>::shape(TypeShapes&, WithVariables&, Range);
template <> void Codec<Action>::read(Reader&, const Value&, Action&, Range);
template <> Shape Codec<Action>::shape(TypeShapes&, Action&, Range);
template <> void Codec<Amount>::read(Reader&, const Value&, Amount&, Range);
template <> Shape Codec<Amount>::shape(TypeShapes&, Amount&, Range);
template <> void Codec<Drop>::read(Reader&, const Value&, Drop&, Range);
template <> Shape Codec<Drop>::shape(TypeShapes&, Drop&, Range);
template <> void Codec<Exit>::read(Reader&, const Value&, Exit&, Range);
template <> Shape Codec<Exit>::shape(TypeShapes&, Exit&, Range);
template <> void Codec<Exits>::read(Reader&, const Value&, Exits&, Range);
template <> Shape Codec<Exits>::shape(TypeShapes&, Exits&, Range);
template <> void Codec<Hours>::read(Reader&, const Value&, Hours&, Range);
template <> Shape Codec<Hours>::shape(TypeShapes&, Hours&, Range);
template <> void Codec<Lines>::read(Reader&, const Value&, Lines&, Range);
template <> Shape Codec<Lines>::shape(TypeShapes&, Lines&, Range);
template <> void Codec<Way>::read(Reader&, const Value&, Way&, Range);
template <> Shape Codec<Way>::shape(TypeShapes&, Way&, Range);
template <> void Codec<Keywords>::read(Reader&, const Value&, Keywords&, Range);
template <> Shape Codec<Keywords>::shape(TypeShapes&, Keywords&, Range);
template <> void Codec<Label>::read(Reader&, const Value&, Label&, Range);
template <> Shape Codec<Label>::shape(TypeShapes&, Label&, Range);
template <> void Codec<LevelSpan>::read(Reader&, const Value&, LevelSpan&, Range);
template <> Shape Codec<LevelSpan>::shape(TypeShapes&, LevelSpan&, Range);
template <> void Codec<Verb>::read(Reader&, const Value&, Verb&, Range);
template <> Shape Codec<Verb>::shape(TypeShapes&, Verb&, Range);
// clang-format on

void entry_fields(Fields& f, std::string_view noun, AnyEntry& entry, std::string_view description,
                  std::string_view name_description);

/// Starts the field list of a section's entry. With a `name_description`, the name is required.
template <class Kind>
void entry_fields(Fields& f, Entry<Kind>& entry, std::string_view description,
                  std::string_view name_description = {}) {
    entry_fields(f, words_for<Kind>.noun, entry, description, name_description);
}

/// These add keys to their owner's object.
void action_list_fields(Fields& f, ActionList& action_list, std::string_view message_description);
void fighter_fields(Fields& f, Fighter& fighter);
void lock_fields(Fields& f, Lock& lock);
void requirement_fields(Fields& f, Requirement& requirement,
                        std::string_view unmet = "What its user, {actor}, reads when it can't.");
void trait_fields(Fields& f, Traits& traits);

void describe(Fields& f, Detail& detail);
void describe(Fields& f, Needs& needs);
void describe(Fields& f, ActionList& action_list);
void describe(Fields& f, Trigger& trigger);
void describe(Fields& f, When& when);
void describe(Fields& f, Tactic& tactic);
void describe(Fields& f, Play& play);
void describe(Fields& f, rules::StatStep& step);

void describe(Fields& f, GameSettings& game);
void describe(Fields& f, TlsSettings& tls);
void describe(Fields& f, WebSettings& web);
void describe(Fields& f, BackupSettings& backups);
void describe(Fields& f, Role& role);
void describe(Fields& f, PvpRule& pvp);
void describe(Fields& f, ChatChannel& channel);
void describe(Fields& f, Board& board);

void describe(Fields& f, Listing& listing);
void describe(Fields& f, ServerSettings& server);

void describe(Fields& f, Ability& ability);
void describe(Fields& f, Area& area);
void describe(Fields& f, ArmourCategory& category);
void describe(Fields& f, Avoidance& avoidance);
void describe(Fields& f, Class& character_class);
void describe(Fields& f, Cooldown& cooldown);
void describe(Fields& f, DamageType& type);
void describe(Fields& f, Effect& effect);
void describe(Fields& f, HelpTopic& topic);
void describe(Fields& f, ItemKind& item);
void describe(Fields& f, ItemSet& set);
void describe(Fields& f, Kit& kit);
void describe(Fields& f, GearLine& line);
void describe(Fields& f, NpcKind& npc);
void describe(Fields& f, Playbook& playbook);
void describe(Fields& f, Quest& quest);
void describe(Fields& f, Race& race);
void describe(Fields& f, Resource& resource);
void describe(Fields& f, Routine& routine);
void describe(Fields& f, RoomPlan& room);
void describe(Fields& f, Rules& rule_set);
void describe(Fields& f, Rune& rune);
void describe(Fields& f, Social& social);
void describe(Fields& f, Style& style);
void describe(Fields& f, Talent& talent);
void describe(Fields& f, rules::Growth& it);
/// For an NPC, or an effect on one.
void zone_field(Fields& f, Traits& traits);
void describe(Fields& f, Terrain& terrain);
void describe(Fields& f, Tier& tier);
void describe(Fields& f, Variable& variable);
void describe(Fields& f, Walkthrough& walkthrough);
void describe(Fields& f, WeaponKind& kind);

[[nodiscard]] inline bool is_plain_word(std::string_view word) {
    return !word.empty() &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

template <class Named>
[[nodiscard]] bool has_distinct_names(const std::vector<Named>& list) {
    std::set<std::string_view> names;
    return std::ranges::all_of(list,
                               [&](const Named& one) { return names.insert(one.name).second; });
}

} // namespace ninefold::content
