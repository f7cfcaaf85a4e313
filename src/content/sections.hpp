#pragma once

#include "drafts.hpp"
#include "fields/field_lists.hpp"

namespace ninefold::content {

/// Every entry of one kind while it is being loaded. `entries[i]` comes from `drafts[i]`.
template <class Kind>
struct Section {
    Drafts drafts{words_for<Kind>};
    std::vector<Kind> entries;

    Kind* find(Id<Kind> id) {
        const auto index = drafts.index_of(id.symbol);
        return index ? &entries[*index] : nullptr;
    }

    /// Where one of `entries` has the value under these keys.
    [[nodiscard]] Place place_of(const Kind& entry,
                                 std::initializer_list<std::string_view> path = {}) const {
        return drafts.place_of(static_cast<std::size_t>(&entry - entries.data()), path);
    }

    [[nodiscard]] const Draft& draft_of(const Kind& entry) const {
        return drafts[static_cast<std::size_t>(&entry - entries.data())];
    }

    /// Reads each entry over a copy of its base, so a fault is reported once, where it is written.
    void read(Workspace& work) {
        Reader& reader = work.reader;
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            const Draft& draft = drafts[index];
            reader.spend(*draft.value, draft.generated ? 0 : entry_bytes(*draft.document));
        }
        entries.resize(drafts.size());
        for (const std::size_t index : drafts.reading_order(work)) {
            Draft& draft = drafts[index];
            Kind& entry = entries[index];
            if (draft.generated) {
                continue;
            }
            if (draft.base) {
                draft.bytes = drafts[*draft.base].bytes;
                reader.spend(*draft.value, draft.bytes);
                entry = entries[*draft.base];
                draft.faulty = drafts[*draft.base].faulty;
            }
            reader.amending = draft.base || extends_something(*draft.value);
            const auto mentions = std::ssize(reader.mentions);
            read_layer(reader, draft, *draft.value, *draft.document, entry);
            if (draft.is_built_in() && draft.symbol != 0) {
                draft.mentions.assign(reader.mentions.begin() + mentions, reader.mentions.end());
                reader.mentions.resize(static_cast<std::size_t>(mentions));
            }
            if (draft.amendment) {
                reader.amending = true;
                read_layer(reader, draft, *draft.amendment, *draft.amendment_document, entry);
            }
            entry.id = {draft.symbol};
            entry.origin = {draft.document->name, draft.value->place.line()};
        }
        for (const auto& [value, document] : drafts.rejects()) {
            check_reject(reader, *value, *document);
        }
    }

    /// Ends the section's use, and leaves out the built-in entries that are unused.
    std::vector<Kind> take_used() {
        std::size_t index = 0;
        for (Kind& entry : entries) {
            entry.id = drafts[index++].unused ? Id<Kind>{} : entry.id;
        }
        std::erase_if(entries, [](const Kind& entry) { return !entry.id; });
        return std::move(entries);
    }

    /// What the memory budget is charged for one entry, apart from its lists and text.
    [[nodiscard]] static std::size_t entry_bytes(const Document& document) {
        constexpr std::size_t bytes_to_index_an_id = 200;
        return sizeof(Kind) + sizeof(Draft) + bytes_to_index_an_id + document.name.size();
    }

private:
    static void check_reject(Reader& reader, const Value& value, const Document& document) {
        reader.area = document.area;
        if (const Value* base = value.find("extends")) {
            reader.reference(*base, words_for<Kind>.noun);
        }
        reader.amending = reader.unsound = extends_something(value);
        Kind discarded;
        read_value(reader, value, discarded);
    }

    static void read_layer(Reader& reader, Draft& draft, const Value& value,
                           const Document& document, Kind& entry) {
        const std::size_t faults = reader.faults();
        const std::size_t spent = reader.report().memory().spent();
        reader.area = document.area;
        reader.file = document.name;
        reader.unsound = draft.faulty;
        read_value(reader, value, entry);
        draft.bytes += reader.report().memory().spent() - spent;
        entry.digest = digest_of(value, entry.digest);
        draft.faulty = draft.faulty || reader.faults() != faults;
    }
};

/// The catalogue's tables in the making, under the same names, and the plans that make items.
struct Sections {
    GameSettings game;
    /// The last object that `game` was read from.
    const Value* game_value = nullptr;
    ServerSettings server;
    const Value* server_value = nullptr;

    Section<Rules> rule_sets;
    Section<DamageType> damage_types;
    Section<Cooldown> cooldowns;
    Section<Effect> effects;
    Section<Ability> abilities;
    Section<Avoidance> avoidances;
    Section<Race> races;
    Section<Class> classes;
    Section<Playbook> playbooks;
    Section<Style> styles;
    Section<Talent> talents;
    Section<WeaponKind> weapon_kinds;
    Section<ArmourCategory> armour_categories;
    Section<ItemKind> items;
    Section<ItemSet> sets;
    Section<Rune> runes;
    Section<Tier> tiers;
    Section<NpcKind> npcs;
    Section<Terrain> terrains;
    Section<Area> areas;
    Section<RoomPlan> rooms;
    Section<Quest> quests;
    Section<Social> socials;
    Section<HelpTopic> help;
    Section<Variable> variables;
    Section<Routine> routines;
    Section<Resource> resources;
    Section<Walkthrough> walkthroughs;

    Section<GearLine> lines;
    Section<Kit> kits;

    std::set<Way> named_ways;

    template <class Visit>
    void for_each(Visit visit) {
        for_each_table(visit, *this);
        visit(lines);
        visit(kits);
    }
};

// The passes of a load, in the order that they run.

/// Takes what `expand_gear` will need from the memory budget, before it makes anything.
void budget_for_gear(const Sections& sections, Workspace& work);
/// Makes the items and sets that lines and kits stand for. Ratings need the default rules.
void expand_gear(Sections& sections, Workspace& work);
/// Fills in what the data may leave out, and what entries learn from each other.
void complete_entries(Sections& sections, Workspace& work);
/// The part of that which pairs exits, hangs doors on both sides, and makes exits of things to
/// enter.
void complete_exits(Sections& sections, Workspace& work);

/// Reports the errors that lie between entries.
void check_entries(Sections& sections, Workspace& work);
/// Marks the built-in entries that the game has no use for. The data must be free of errors.
void mark_unused_built_ins(const std::vector<Document>& documents, Sections& sections,
                           Workspace& work);

/// Puts the game's own words in its messages and its help, and takes out the commands that it
/// lacks.
void adapt_wording(Sections& sections, Catalogue& catalogue);

/// Reports each merchant that sells something for less than a merchant pays for it.
void warn_of_profits(Sections& sections, Workspace& work);

/// Reports what is legal but probably wrong. The data must be free of errors.
void warn_of_slips(Sections& sections, Workspace& work);
/// Reports addresses that are none, and roles' commands that are none.
void warn_of_settings(const Sections& sections, Workspace& work);

/// Reports the quests that no one could begin or finish. The data must be free of errors.
void warn_of_dead_ends(Sections& sections, Workspace& work);

/// Reports each trigger or action that can't work where it stands. It is an error only for a
/// `refuse` after a `wait`. The data must be free of other errors.
void check_triggers(Sections& sections, Workspace& work);

/// Reports variables that are never set or never read, and triggers that are likely to set one
/// another off for ever. The data must be free of errors.
void warn_of_idle_variables(Sections& sections, Workspace& work);
void warn_of_cycles(Sections& sections, Workspace& work);

/// Calls `visit` with every action of one kind that is written anywhere.
template <class Kind>
void for_each_action(const Workspace& work, const auto& visit) {
    for (const Actions& actions : work.reader.action_lists) {
        for (const Action& action : actions) {
            if (const Kind* what = action.as<Kind>()) {
                visit(*what);
            }
        }
    }
}

} // namespace ninefold::content
