#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/rematch.hpp"
#include "ninefold/view/attainments.hpp"

namespace ninefold::commands {

void do_rematch(const Context& context, std::string_view words) {
    const std::optional<std::int64_t> grade = positive_number(words);
    if (!words.empty() && !grade) {
        context.say("rematch.usage"_msg);
        return;
    }
    for (const world::Character* npc : characters_in_sight(context)) {
        if (!npc->npc.owner && npc->is(content::NpcFlag::Rematch)) {
            play::call_rematch(context.world, context.edit_actor(), context.world.edit(*npc),
                               grade);
            return;
        }
    }
    context.say("rematch.no_one"_msg);
}

void do_rankings(const Context& context, std::string_view words) {
    if (words.empty()) {
        view::show_ranking_leaders(context.page());
        return;
    }
    const Selector selector{words};
    for (const content::NpcKind& npc : context.world.content().npcs) {
        if (npc.flags.has(content::NpcFlag::Rematch) &&
            selector.fit(keywords_from(npc.keywords)) != Selector::Fit::None) {
            view::show_ranking(context.page(), npc);
            return;
        }
    }
    context.say("ranking.which"_msg);
}

} // namespace ninefold::commands
