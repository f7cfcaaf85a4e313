#include "ninefold/play/quests.hpp"

#include "ninefold/play/progress.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/events/speech.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::play {

using content::Quest;
using content::QuestStep;
using world::Character;
using world::QuestProgress;
using world::World;

namespace {

/// The player's progress in a quest, or null if it is not on that quest. It is const if the player
/// is.
auto* progress_in(auto& player, Id<Quest> quest) {
    auto& quests = player.player->quests;
    const auto found = std::ranges::find(quests, quest, &QuestProgress::quest);
    return found == quests.end() ? nullptr : &*found;
}

bool has_finished(const Character& player, Id<Quest> quest) {
    return std::ranges::count(player.player->finished_quests, quest) > 0;
}

/// The quests that the player is on, less any that the data has lost. The list is a copy, so the
/// caller can finish a quest while it loops over them.
std::vector<const Quest*> quests_under_way(const World& world, const Character& player) {
    std::vector<const Quest*> quests;
    for (const QuestProgress& progress : player.player->quests) {
        if (const Quest* quest = world.content().quests.find(progress.quest)) {
            quests.push_back(quest);
        }
    }
    return quests;
}

void tell_of(World& world, const Character& player, MessageKey key, const Quest& quest,
             std::string_view text = {}) {
    world.send({.key = key, .actor = player.handle, .values = {.name = quest.name, .text = text}});
}

void hear(World& world, const Character& player, const Character& npc, std::string_view words) {
    if (!words.empty()) {
        world.emit(npc, world::Said{npc.handle, world::Channel::Say, words, player.handle});
    }
}

/// Gives items to the player even if its pack is full, so that no reward is lost.
void hand_over(World& world, Character& player, const std::vector<Id<content::ItemKind>>& items) {
    for (const Id<content::ItemKind> kind : items) {
        player.inventory.push_back(world.make_item(kind));
        world.emit(player, world::ItemReceived{player.handle, player.inventory.back()});
    }
}

void close_quest(World& world, Character& player, Id<Quest> quest, bool skipped) {
    std::erase_if(player.player->quests,
                  [&](const QuestProgress& progress) { return progress.quest == quest; });
    // A bounty is listed once, as of when it was last finished.
    std::erase(player.player->finished_quests, quest);
    player.player->finished_quests.push_back(quest);
    world.emit(player, world::QuestEnded{player.handle, quest, skipped});
}

void reward(World& world, Character& player, const Quest& quest) {
    close_quest(world, player, quest.id, false);
    const rules::NpcRules& npcs = world.figures().npcs;
    const std::int64_t coins = coins_for(world, quest);

    if (coins > 0) {
        player.coins += coins;
        world.send({.key = "quest.coins"_msg, .actor = player.handle, .values = {.amount = coins}});
    }
    hand_over(world, player, quest.rewards);
    if (quest.worth > 0) {
        gain_experience(world, player, std::llround(npcs.experience.at(quest.level) * quest.worth));
    }
}

/// The NPC that a step asks the player to bring, if it is in the player's room; or null.
const Character* escort_here(const World& world, const Character& player, const QuestStep& step) {
    const Character* found = nullptr;
    for (const world::CharacterHandle handle : world.room_of(player).occupants) {
        const Character& npc = world.characters[handle];
        if (step.escort && npc.npc.kind == step.escort && !npc.npc.owner &&
            (!found || npc.npc.following == player.handle)) {
            found = &npc;
        }
    }
    return found;
}

/// Has that NPC follow the player, unless someone else here is already leading it.
void take_charge_of(World& world, const Character& player, const QuestStep& step) {
    const Character* npc = escort_here(world, player, step);
    const Character* leader =
        npc ? std::as_const(world).characters.find(npc->npc.following) : nullptr;
    if (leader && leader != &player && leader->room == player.room) {
        world.send({.key = "quest.escort_taken"_msg,
                    .actor = player.handle,
                    .target = npc->handle,
                    .values = {.name = leader->name}});
    } else if (npc) {
        world.edit(*npc).npc.following = player.handle;
        world.tell(player, "quest.escort_follows"_msg, npc->handle);
    }
}

void begin_step(World& world, Character& player, const Quest& quest) {
    if (const QuestStep* step = present_step(quest, *progress_in(player, quest.id))) {
        hand_over(world, player, step->gives);
        world.emit(player, world::QuestStepBegan{player.handle, quest.id, step});
        take_charge_of(world, player, *step);
    } else if (quest.giver) {
        tell_of(world, player, "quest.go_back"_msg, quest, world.content().npcs[quest.giver].name);
    } else {
        reward(world, player, quest);
        if (!quest.thanks.empty()) {
            tell_of(world, player, "quest.step_done"_msg, quest, quest.thanks);
        }
    }
}

void begin_quest(World& world, Character& player, const Quest& quest, bool guided) {
    player.player->quests.push_back({quest.id});
    world.emit(player, world::QuestBegan{player.handle, quest.id, guided});
    begin_step(world, player, quest);
}

void pass_step(World& world, Character& player, const Quest& quest, const QuestStep& step) {
    QuestProgress& progress = *progress_in(player, quest.id);
    progress = {quest.id, progress.step + 1};
    world.emit(player, world::QuestStepDone{player.handle, quest.id, &step});
}

bool fulfils(const QuestCredit& credit, const QuestStep& step) {
    return (step.kill && step.kill == credit.kill && credit.grade >= step.grade) ||
           (step.visit && step.visit == credit.visit) || (step.feat && step.feat == credit.feat);
}

void apply_credit(World& world, Character& player, const Quest& quest, const QuestCredit& credit) {
    QuestProgress& progress = *progress_in(player, quest.id);
    const QuestStep* step = present_step(quest, progress);
    if (!step || !fulfils(credit, *step)) {
        return;
    }
    if (step->escort) {
        const Character* npc =
            player.room == step->visit ? escort_here(world, player, *step) : nullptr;
        if (!npc) {
            return;
        }
        world.edit(*npc).npc.following = {};
    }
    if (++progress.count >= step->count || step->visit) {
        pass_step(world, player, quest, *step);
        begin_step(world, player, quest);
    } else if (step->kill) {
        world.emit(player,
                   world::QuestCounted{player.handle, quest.id, progress.count, step->count});
    }
}

/// Whether talking to an NPC of this kind would move a quest on, or end it.
bool awaits(const World& world, const Character& player, const Quest& quest,
            Id<content::NpcKind> npc) {
    const QuestProgress& progress = *progress_in(player, quest.id);
    const QuestStep* step = present_step(quest, progress);
    if (!step) {
        return quest.giver == npc;
    }
    if (!step->fetch || quest.giver != npc) {
        return step->talk == npc;
    }
    // The giver waits for the whole number, unless that is more than a pack can hold.
    const bool takes_a_part = step->count > world.figures().gear.carried_items;
    return count_towards(player, progress, *step) >= step->count ||
           (takes_a_part && count_held(player, step->fetch) > 0);
}

/// Hands in what the player has brought for a fetch, and says whether the step now has enough.
bool deliver(World& world, Character& player, const Quest& quest, const QuestStep& step) {
    QuestProgress& progress = *progress_in(player, quest.id);
    for (const int total = count_towards(player, progress, step); progress.count < total;
         ++progress.count) {
        world.emit(player,
                   world::ItemHandedIn{player.handle, take_held(world, player, step.fetch)});
    }
    if (progress.count < step.count) {
        world.emit(player,
                   world::QuestCounted{player.handle, quest.id, progress.count, step.count});
    }
    return progress.count >= step.count;
}

void report(World& world, Character& player, const Quest& quest, const Character& npc) {
    if (const QuestStep* step = present_step(quest, *progress_in(player, quest.id))) {
        if (step->fetch && !deliver(world, player, quest, *step)) {
            return;
        }
        pass_step(world, player, quest, *step);
    }
    const bool done = !present_step(quest, *progress_in(player, quest.id));
    if (done && quest.giver == npc.npc.kind) {
        hear(world, player, npc, quest.thanks);
        reward(world, player, quest);
    } else {
        begin_step(world, player, quest);
    }
}

/// The quest of the lowest level that this NPC could give the player, or null if it has none.
const Quest* next_offer(const World& world, const Character& player, const Character& npc) {
    const Quest* best = nullptr;
    for (const Id<Quest> id : world.kind_of(npc)->quests) {
        const Quest& quest = world.content().quests[id];
        if (is_open_to(player, quest) && (!best || quest.level < best->level)) {
            best = &quest;
        }
    }
    return best;
}

void make_small_talk(World& world, const Character& player, const Character& npc) {
    const std::vector<std::string>& lines = world.kind_of(npc)->says;
    if (lines.empty()) {
        world.tell(player, "talk.nothing"_msg, npc.handle);
    } else {
        hear(world, player, npc, lines[world.dice().pick(rules::Roll::Choice, lines.size())]);
    }
    for (const Quest* quest : quests_under_way(world, player)) {
        const QuestStep* step = present_step(*quest, *progress_in(player, quest->id));
        if (step && quest->giver == npc.npc.kind) {
            tell_of(world, player, "quest.next"_msg, *quest, step->hint);
        }
    }
}

void replace_lost_items(World& world, Character& player, const Character& giver) {
    for (const Quest* quest : quests_under_way(world, player)) {
        if (quest->giver == giver.npc.kind) {
            hand_over(world, player,
                      lost_quest_items(world, player, *progress_in(player, quest->id)));
        }
    }
}

} // namespace

bool may_begin(const Character& player, const Quest& quest) {
    return !progress_in(player, quest.id) &&
           (quest.repeatable || !has_finished(player, quest.id)) &&
           std::ranges::all_of(quest.after, [&](Id<Quest> id) { return has_finished(player, id); });
}

const QuestStep* present_step(const Quest& quest, const QuestProgress& progress) {
    const auto index = static_cast<std::size_t>(progress.step);
    return index < quest.steps.size() ? &quest.steps[index] : nullptr;
}

int count_towards(const Character& player, const QuestProgress& progress, const QuestStep& step) {
    return std::min(step.count, progress.count + (step.fetch ? count_held(player, step.fetch) : 0));
}

bool is_open_to(const Character& player, const Quest& quest) {
    return quest.giver && !quest.repeatable && may_begin(player, quest);
}

bool start_quest(World& world, Character& player, const Quest& quest) {
    const bool begins = may_begin(player, quest);
    if (begins) {
        begin_quest(world, player, quest, false);
    }
    return begins;
}

bool advance_quest(World& world, Character& player, const Quest& quest) {
    const QuestProgress* progress = progress_in(player, quest.id);
    const QuestStep* step = progress ? present_step(quest, *progress) : nullptr;
    if (step) {
        pass_step(world, player, quest, *step);
        begin_step(world, player, quest);
    }
    return step != nullptr;
}

std::int64_t coins_for(const World& world, const Quest& quest) {
    return std::llround(world.figures().npcs.coins.at(quest.level) * quest.worth);
}

int offered_from(const World& world, const Quest& quest) {
    return quest.level - world.figures().progress.quest_lead;
}

bool has_business_with(const World& world, const Character& player, const Character& npc) {
    if (!player.player || npc.player || npc.npc.owner) {
        return false;
    }
    const Quest* offer = next_offer(world, player, npc);
    return (offer && player.level >= offered_from(world, *offer)) ||
           std::ranges::any_of(quests_under_way(world, player), [&](const Quest* quest) {
               return awaits(world, player, *quest, npc.npc.kind);
           });
}

void guide(World& world, Character& player) {
    const Quest* quest = world.content().quests.find(world.content().game.first_quest);
    if (!quest) {
        return;
    }
    if (const QuestProgress* progress = progress_in(player, quest->id)) {
        if (const QuestStep* step = present_step(*quest, *progress)) {
            hand_over(world, player, lost_quest_items(world, player, *progress));
            tell_of(world, player, "quest.next"_msg, *quest, step->hint);
        } else {
            begin_step(world, player, *quest);
        }
    } else if (has_finished(player, quest->id)) {
        return;
    } else if (world.content().game.skip_first_quest) {
        player.player->finished_quests.push_back(quest->id);
    } else {
        begin_quest(world, player, *quest, true);
    }
}

void skip_guided_start(World& world, Character& player) {
    const Id<Quest> first = world.content().game.first_quest;
    if (progress_in(player, first)) {
        close_quest(world, player, first, true);
    } else {
        world.tell(player, "quest.nothing_to_skip"_msg);
    }
}

void talk(World& world, Character& player, const Character& npc) {
    if (npc.player || npc.fight.engaged) {
        world.tell(player, npc.player ? "talk.player"_msg : "talk.fighting"_msg, npc.handle);
        return;
    }
    const bool had_business = has_business_with(world, player, npc);
    if (!had_business) {
        make_small_talk(world, player, npc);
    }
    if (npc.npc.owner) {
        return;
    }
    for (const Quest* quest : quests_under_way(world, player)) {
        const QuestStep* step = present_step(*quest, *progress_in(player, quest->id));
        if (awaits(world, player, *quest, npc.npc.kind)) {
            report(world, player, *quest, npc);
        } else if (step && step->escort == npc.npc.kind) {
            take_charge_of(world, player, *step);
        }
    }
    const Quest* offer = next_offer(world, player, npc);
    if (offer && player.level < offered_from(world, *offer)) {
        world.send({.key = "quest.too_low"_msg,
                    .actor = player.handle,
                    .target = npc.handle,
                    .values = {.amount = offered_from(world, *offer)}});
    } else if (offer) {
        hear(world, player, npc, offer->description);
        begin_quest(world, player, *offer, false);
    }
    replace_lost_items(world, player, npc);
}

void QuestCredit::run(World& world, const world::Present& present) const {
    for (const Quest* quest : quests_under_way(world, *present.actor)) {
        apply_credit(world, *present.actor, *quest, *this);
    }
}

} // namespace ninefold::play
