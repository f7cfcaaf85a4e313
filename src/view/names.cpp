#include "ninefold/view/names.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::view {
namespace {

using world::Character;

bool is_in_plain_sight(const Character& character) {
    return character.fight.engaged || !character.is(content::State::Hidden);
}

bool has_twin(const world::World& world, const Character& npc,
              const std::vector<world::CharacterHandle>& others) {
    return std::ranges::any_of(others, [&](world::CharacterHandle handle) {
        const Character& other = world.characters[handle];
        return &other != &npc && other.name == npc.name && is_in_plain_sight(other);
    });
}

bool has_keyword(const content::NpcKind& kind, std::string_view word) {
    return std::ranges::any_of(
        kind.keywords, [&](const std::string& keyword) { return text::same_word(keyword, word); });
}

/// The NPC's place among all that answer to the words of its name. As for a command, those that no
/// one owns count first, and otherwise they count in order of arrival.
int place_among_namesakes(const world::World& world, const Character& npc) {
    std::vector<std::string_view> words = text::split_words(npc.name);
    std::erase_if(words,
                  [&](std::string_view word) { return !has_keyword(*world.kind_of(npc), word); });
    const auto is_namesake = [&](const Character& other) {
        const content::NpcKind* kind = world.kind_of(other);
        return other.npc.kind == npc.npc.kind ||
               (kind && std::ranges::all_of(words, [&](std::string_view word) {
                    return has_keyword(*kind, word);
                }));
    };
    int place = 1;
    bool came_earlier = true;
    for (const world::CharacterHandle handle : world.room_of(npc).occupants) {
        const Character& other = world.characters[handle];
        came_earlier = came_earlier && &other != &npc;
        const bool counts_first =
            bool(other.npc.owner) == bool(npc.npc.owner) ? came_earlier : !other.npc.owner;
        place += counts_first && is_in_plain_sight(other) && is_namesake(other) ? 1 : 0;
    }
    return place;
}

std::string ordinal(int number) {
    constexpr auto endings = spelled("th", "st", "nd", "rd");
    const int last = number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10;
    return std::to_string(number).append(endings.at(static_cast<std::size_t>(last)));
}

std::string_view without_article(std::string_view name) {
    const auto [first, rest] = text::first_word(name);
    const bool is_article = std::ranges::count(spelled("the", "a", "an"), text::lowered(first)) > 0;
    return is_article && !rest.empty() ? rest : name;
}

} // namespace

void Names::number(const world::World& world, const Character* character, Twin twin) {
    if (!character || character->player || !character->fight.engaged) {
        return;
    }
    const world::Room& room = world.room_of(*character);
    // Numbering costs a pass over the room for each name, so a crowd goes without.
    if (std::ssize(room.fighters) > world.content().server.crowded_fight ||
        !has_twin(world, *character, twin == Twin::InTheFight ? room.fighters : room.occupants)) {
        return;
    }
    // An admin turns numbering off by emptying the message.
    if (const text::Template* form = world.content().message("command.numbered"_msg);
        form && !form->empty()) {
        const std::string place = ordinal(place_among_namesakes(world, *character));
        names_.emplace_back(
            character->handle,
            form->phrase({.name = without_article(character->name), .other = place}));
    }
}

void Names::reveal(const Character* character) {
    if (character) {
        names_.emplace_back(character->handle, character->name);
    }
}

const std::string* Names::find(world::CharacterHandle character) const {
    const auto found =
        std::ranges::find_if(names_, [&](const auto& entry) { return entry.first == character; });
    return found == names_.end() ? nullptr : &found->second;
}

} // namespace ninefold::view
