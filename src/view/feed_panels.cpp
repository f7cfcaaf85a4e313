// The `View` messages for everything but the fight and `View.Company`.

#include "feed_bodies.hpp"
#include "mechanics.hpp"
#include "wording.hpp"

#include "ninefold/play/quests.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/feed.hpp"
#include "ninefold/view/quest_log.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/light.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>

namespace ninefold::view {
namespace {

constexpr std::size_t most_listed = 60;

/// Gives each of a run of things the words that pick it out, such as `rat` and then `2.rat`.
class WordCounter {
public:
    /// The keyword is the last word of its name that is one.
    std::string word_for(std::string_view name, std::span<const std::string> keywords) {
        const auto is_called = [](std::span<const std::string> words, std::string_view word) {
            return std::ranges::any_of(
                words, [&](const std::string& one) { return text::same_word(one, word); });
        };
        std::string_view keyword = keywords.empty() ? name : keywords.front();
        for (const std::string_view word : text::split_words(name.substr(0, name.find(" of ")))) {
            keyword = is_called(keywords, word) ? word : keyword;
        }
        const auto before =
            std::ranges::count_if(earlier_, [&](auto words) { return is_called(words, keyword); });
        earlier_.push_back(keywords);
        return (before > 0 ? std::to_string(before + 1) + "." : "") + text::lowered(keyword);
    }

    std::string word_for(const Page& page, const world::Item& item) {
        const content::ItemKind& kind = page.world.kind_of(item);
        return word_for(kind.name, kind.keywords);
    }

private:
    std::vector<std::span<const std::string>> earlier_;
};

using Verbs = std::initializer_list<std::pair<bool, std::string_view>>;

/// Each verb that applies becomes a whole command.
JsonObject thing_body(const Page& page, std::string_view kind, std::string_view name,
                      const std::string& word, Verbs verbs) {
    JsonList commands;
    std::string command;
    for (const auto& [applies, verb] : verbs) {
        if (applies && page.content.game.offers(verb)) {
            commands.add(verb == "list" ? verb : command.assign(verb).append(1, ' ').append(word));
        }
    }
    JsonObject body;
    body.text("kind", kind).text("name", name).text("word", word).list("commands", commands);
    return body;
}

JsonObject character_body(const Page& page, const world::Character& other,
                          const std::string& word) {
    const content::NpcKind* kind = page.world.kind_of(other);
    const bool talks =
        kind && (!kind->says.empty() || play::has_business_with(page.world, page.reader, other));
    const bool is_prey = kind && !other.npc.owner &&
                         !kind->flags.has(content::NpcFlag::Protected) &&
                         !page.world.plan_of(other).is_peaceful();
    return thing_body(page, kind ? "npc" : "player", other.name, word,
                      {{true, "look"},
                       {talks, "talk"},
                       {kind && kind->merchant, "list"},
                       {is_prey, "consider"},
                       {is_prey, "kill"},
                       {!kind, "follow"}});
}

enum class Held { no, carried, worn };

JsonObject item_body(const Page& page, const world::Item& item, const std::string& word,
                     Held held) {
    const content::ItemKind& kind = page.world.kind_of(item);
    const bool carried = held == Held::carried;
    return thing_body(page, "item", item_label(page, item), word,
                      {{true, "look"},
                       {!kind.writing.empty(), "read"},
                       {kind.portal != nullptr, "enter"},
                       {held == Held::no && !kind.fixed, "get"},
                       {kind.container && item.latch != content::Latch::Open, "open"},
                       {carried && kind.slot, kind.weapon ? "wield" : "wear"},
                       {kind.use.has_value(), "use"},
                       {held == Held::worn, "remove"},
                       {carried, "drop"}});
}

} // namespace

// In the order that commands count them.
std::vector<std::pair<const world::Character*, std::string>> named_occupants(const Page& page) {
    std::vector<std::pair<const world::Character*, std::string>> named;
    WordCounter counter;
    const world::Room& room = page.world.room_of(page.reader);
    named.reserve(std::min(room.occupants.size(), most_listed));
    for (const auto& sort :
         {std::pair{false, false}, std::pair{false, true}, std::pair{true, false}}) {
        for (const world::CharacterHandle handle : room.occupants) {
            const world::Character& other = page.world.characters[handle];
            if (named.size() == most_listed) {
                return named;
            }
            if (std::pair{other.is_player(), bool(other.npc.owner)} == sort &&
                world::can_see(page.world, page.reader, other)) {
                const content::NpcKind* kind = page.world.kind_of(other);
                named.emplace_back(&other, kind ? counter.word_for(kind->name, kind->keywords)
                                                : text::lowered(other.name));
            }
        }
    }
    return named;
}

JsonObject things_body(const Page& page) {
    JsonList things;
    if (page.reader.posture == world::Posture::Sleeping ||
        world::is_in_the_dark(page.world, page.reader)) {
        return holding("things", things);
    }
    for (const auto& [other, word] : named_occupants(page)) {
        if (other != &page.reader) {
            things.add(character_body(page, *other, word));
        }
    }

    const std::array corpse_words{std::string("corpse")};
    WordCounter corpses;
    for (const world::Corpse* corpse : corpses_in_sight(page)) {
        if (things.size() < most_listed) {
            const std::string name = page.phrase("look.corpse_name"_msg, {.name = corpse->of});
            things.add(thing_body(page, "corpse", name, corpses.word_for({}, corpse_words),
                                  {{true, "look"}, {true, "loot"}}));
        }
    }

    // What the reader has is counted before what lies here.
    const std::vector<world::Item>& ground = page.world.room_of(page.reader).items;
    WordCounter items;
    if (!ground.empty()) {
        for (const world::Item& item : page.reader.inventory) {
            items.word_for(page, item);
        }
        for (const Boxed<world::Item>& worn : page.reader.equipment.values) {
            if (worn) {
                items.word_for(page, *worn);
            }
        }
    }
    for (std::size_t i = 0; i < ground.size() && things.size() < most_listed; ++i) {
        things.add(item_body(page, ground[i], items.word_for(page, ground[i]), Held::no));
    }
    return holding("things", things);
}

JsonObject items_body(const Page& page) {
    WordCounter counter;
    JsonList carried;
    for (const world::Item& item : page.reader.inventory) {
        carried.add(item_body(page, item, counter.word_for(page, item), Held::carried));
    }
    JsonList worn;
    for (const content::Slot slot : values_of<content::Slot>) {
        if (const Boxed<world::Item>& item = page.reader.equipment[slot]) {
            worn.add(item_body(page, *item, counter.word_for(page, *item), Held::worn)
                         .text("slot", text::spaced(name_of(slot))));
        }
    }
    JsonObject body;
    body.list("carried", carried).list("worn", worn);
    return body;
}

JsonObject quests_body(const Page& page) {
    JsonList quests;
    for (const world::QuestProgress& progress : page.reader.player->quests) {
        if (const content::Quest* quest = page.content.quests.find(progress.quest)) {
            quests.add(JsonObject{}
                           .text("name", quest->name)
                           .text("next", next_for(page, *quest, progress)));
        }
    }
    return holding("quests", quests);
}

JsonObject abilities_body(const Page& page) {
    JsonList abilities;
    for (const content::Lesson& lesson : world::lessons_of(page.world, page.reader)) {
        if (lesson.level <= page.reader.level) {
            const content::Ability& ability = page.content.abilities[lesson.ability];
            JsonObject one;
            one.text("name", ability.name).text("command", "use " + text::lowered(ability.name));
            one.text("cost", cost_phrase(page, ability.cost, world::power_of(page.reader)));
            one.number("cooldown_ms", ability.cooldown.count());
            one.number("ready_at",
                       clock_reading(world::ready_at(page.reader.ability_cooldowns, ability.id)));
            abilities.add(one);
        }
    }
    return holding("abilities", abilities);
}

std::string game_body(const content::Catalogue& catalogue,
                      std::span<const std::string_view> commands) {
    JsonObject words;
    for (const content::Term term : values_of<content::Term>) {
        words.text(name_of(term), catalogue.words[term]);
    }
    JsonObject aims;
    for (const rules::Aim aim : values_of<rules::Aim>) {
        aims.text(name_of(aim), name_of(rules::zone_struck(aim)));
    }
    JsonObject body;
    body.text("name", catalogue.game.name).json("words", words.finish());
    return body.list("commands", json_texts(commands)).json("aims", aims.finish()).finish();
}

} // namespace ninefold::view
