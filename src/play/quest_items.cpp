#include "ninefold/play/quest_items.hpp"

#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <span>

namespace ninefold::play {

using content::ItemKind;
using content::Quest;
using content::QuestStep;
using world::Character;
using world::Item;
using world::QuestProgress;
using world::World;

namespace {

using Steps = std::span<const QuestStep>;

/// A reload can leave a player past the last step, so the count may be more than there are.
Steps first_steps(const Quest& quest, int count) {
    return Steps{quest.steps}.first(std::min(quest.steps.size(), static_cast<std::size_t>(count)));
}

int fetched_by(Steps steps, Id<ItemKind> kind) {
    int count = 0;
    for (const QuestStep& step : steps) {
        count += step.fetch == kind ? step.count : 0;
    }
    return count;
}

/// How many of a kind the player has handed in for this quest so far.
int delivered_for(const Quest& quest, const QuestProgress& progress, Id<ItemKind> kind) {
    const Steps done = first_steps(quest, progress.step);
    const bool is_fetching =
        done.size() < quest.steps.size() && quest.steps[done.size()].fetch == kind;
    return fetched_by(done, kind) + (is_fetching ? progress.count : 0);
}

int still_to_fetch(const Quest& quest, const QuestProgress& progress, Id<ItemKind> kind) {
    return fetched_by(quest.steps, kind) - delivered_for(quest, progress, kind);
}

/// An item that a quest handed to the player.
struct Gift {
    Id<ItemKind> kind;
    Id<Quest> from;
};

/// What this quest and those that the player has finished handed out, less what they took back.
std::vector<Gift> gifts_received(const World& world, const Character& player, const Quest& quest,
                                 const QuestProgress& progress) {
    std::vector<Gift> gifts;
    const auto add_from_steps = [&](const Quest& from, const QuestProgress& reached) {
        std::vector<Id<ItemKind>> given;
        for (const QuestStep& step : first_steps(from, reached.step + 1)) {
            for (const Id<ItemKind> kind : step.gives) {
                given.push_back(kind);
                if (std::ranges::count(given, kind) > delivered_for(from, reached, kind)) {
                    gifts.push_back({kind, from.id});
                }
            }
        }
    };
    add_from_steps(quest, progress);
    for (const Id<Quest> id : player.player->finished_quests) {
        if (const Quest* finished = world.content().quests.find(id)) {
            add_from_steps(*finished, {id, static_cast<int>(finished->steps.size())});
            for (const Id<ItemKind> kind : finished->rewards) {
                gifts.push_back({kind, id});
            }
        }
    }
    return gifts;
}

/// How many of the gifts of one kind the quest depends on. It depends on those that it will ask
/// for, and on a key that came from itself or from a quest that it follows.
int gifts_needed(const World& world, const Quest& quest, const QuestProgress& progress,
                 const std::vector<Gift>& gifts, Id<ItemKind> kind) {
    const int to_fetch = std::min(static_cast<int>(std::ranges::count(gifts, kind, &Gift::kind)),
                                  still_to_fetch(quest, progress, kind));
    if (to_fetch > 0) {
        return to_fetch;
    }
    const bool was_meant_for_it = std::ranges::any_of(gifts, [&](const Gift& gift) {
        return gift.kind == kind &&
               (gift.from == quest.id || std::ranges::count(quest.after, gift.from) > 0);
    });
    return was_meant_for_it && world.content().items[kind].is_key ? 1 : 0;
}

std::optional<Item> take_kind(std::vector<Item>& items, Id<ItemKind> kind) {
    const auto found = std::ranges::find(items, kind, &Item::kind);
    return found == items.end() ? std::nullopt : std::optional{take_item(items, found->uid)};
}

std::optional<Item> take_unworn(Character& player, Id<ItemKind> kind) {
    std::optional<Item> taken = take_kind(player.inventory, kind);
    for (Item& bag : player.inventory) {
        if (!taken) {
            taken = take_kind(bag.contents, kind);
        }
    }
    for (Boxed<Item>& bag : player.equipment.values) {
        if (!taken && bag) {
            taken = take_kind(bag->contents, kind);
        }
    }
    return taken;
}

Item take_worn(World& world, Character& player, Id<ItemKind> kind) {
    const content::Slot slot =
        *std::ranges::find_if(values_of<content::Slot>, [&](content::Slot each) {
            return player.equipment[each] && player.equipment[each]->kind == kind;
        });
    recover(world, player);
    Item taken = *std::exchange(player.equipment[slot], std::nullopt);
    refresh_sheet(world, player);
    world.emit(player, world::Unequipped{player.handle, taken, slot});
    return taken;
}

} // namespace

Item take_held(World& world, Character& player, Id<ItemKind> kind) {
    std::optional<Item> unworn = take_unworn(player, kind);
    Item taken = unworn ? std::move(*unworn) : take_worn(world, player, kind);
    std::ranges::move(std::exchange(taken.contents, {}), std::back_inserter(player.inventory));
    return taken;
}

bool is_wanted_for_quest(const World& world, const Character& player, Id<ItemKind> kind) {
    return std::ranges::any_of(player.player->quests, [&](const QuestProgress& progress) {
        const Quest* quest = world.content().quests.find(progress.quest);
        return quest && still_to_fetch(*quest, progress, kind) > 0;
    });
}

world::Refusal quest_item_refusal(const World& world, const Character& holder, const Item& item) {
    for (const QuestProgress& progress : holder.player->quests) {
        const Quest* quest = world.content().quests.find(progress.quest);
        const std::vector<Gift> gifts =
            quest ? gifts_received(world, holder, *quest, progress) : std::vector<Gift>{};
        for (const Gift& gift : gifts) {
            const int leaving = count_within(item, gift.kind);
            if (leaving > 0 && count_held(holder, gift.kind) - leaving <
                                   gifts_needed(world, *quest, progress, gifts, gift.kind)) {
                return world::Message{
                    .key = "quest.needs_item"_msg,
                    .actor = holder.handle,
                    .values = {.item = world.content().items[gift.kind].name, .name = quest->name}};
            }
        }
    }
    return {};
}

std::vector<Id<ItemKind>> lost_quest_items(const World& world, const Character& player,
                                           const QuestProgress& progress) {
    const Quest& quest = world.content().quests[progress.quest];
    const std::vector<Gift> gifts = gifts_received(world, player, quest, progress);
    std::vector<Id<ItemKind>> lost;
    for (const Gift& gift : gifts) {
        const auto accounted_for =
            count_held(player, gift.kind) + std::ranges::count(lost, gift.kind);
        if (accounted_for < std::ranges::count(gifts, gift.kind, &Gift::kind) &&
            accounted_for < gifts_needed(world, quest, progress, gifts, gift.kind)) {
            lost.push_back(gift.kind);
        }
    }
    return lost;
}

} // namespace ninefold::play
