#include "arguments.hpp"
#include "handlers.hpp"
#include "table.hpp"
#include "targets.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>
#include <array>

namespace ninefold::commands {
namespace {

using world::Character;

/// Has the fighting commands direct a follower, and its answers reach its owner, as riding does.
class Directing {
public:
    Directing(Character& owner, const Character& follower)
        : owner_(owner), ridden_(std::exchange(owner.ridden, follower.handle)) {}
    Directing(const Directing&) = delete;
    Directing& operator=(const Directing&) = delete;
    ~Directing() { owner_.ridden = ridden_; }

private:
    Character& owner_;
    world::CharacterHandle ridden_;
};

/// The first three also end `heel`.
constexpr auto orders =
    spelled("attack", "assist", "rescue", "heel", "aim", "charge", "guard", "step", "dodge");
constexpr std::size_t heel = 3;

/// Reads the order by any name that the player's own command has, and `stop` as `heel`.
std::optional<std::size_t> read_order(const Context& context, std::string_view word) {
    const Command* command = find_command(context, word);
    if (command && command->run == do_attack) {
        return 0;
    }
    return command && command->run == do_stop
               ? heel
               : read_choice(context, word, orders, "order.which"_msg);
}

std::vector<Character*> followers_meant(const Context& context, std::string_view name) {
    std::vector<const Character*> followers;
    for (const world::CharacterHandle handle : context.actor.retinue) {
        const Character& follower = context.world.characters.peek(handle);
        if (follower.room == context.actor.room && content::fights(follower.npc.bond)) {
            followers.push_back(&follower);
        }
    }
    if (const auto bond = value_named<content::Bond>(text::lowered(name))) {
        std::erase_if(followers, [&](const Character* one) { return one->npc.bond != *bond; });
    } else {
        followers = matching(context, Selector{name}, std::move(followers));
    }
    return context.world.edit(followers);
}

void give_order(const Context& context, Character& follower, std::size_t order,
                std::string_view words) {
    if (order == heel) {
        if (follower.fight.engaged) {
            const Directing directing{context.edit_actor(), follower};
            combat::stop(context.world, follower);
        }
        follower.npc.at_heel = true;
        context.world.tell(context.actor, "order.at_heel"_msg, follower.handle);
        return;
    }
    if (order < heel && std::exchange(follower.npc.at_heel, false)) {
        context.world.tell(context.actor, "order.let_go"_msg, follower.handle);
        if (words.empty() && !context.actor.fight.engaged) {
            return;
        }
    }
    const Directing directing{context.edit_actor(), follower};
    const auto command = std::ranges::find(command_table(), orders.at(order), &Command::name);
    command->run(context, words);
}

} // namespace

void do_order(const Context& context, std::string_view words) {
    const auto [name, rest] = text::first_word(words);
    if (!has_words(context, rest, "order.usage"_msg)) {
        return;
    }
    const std::vector<Character*> followers = followers_meant(context, name);
    const auto [verb, object] = text::first_word(rest);
    if (followers.empty()) {
        context.say("order.no_follower"_msg);
    } else if (const std::optional<std::size_t> order = read_order(context, verb)) {
        for (Character* follower : followers) {
            give_order(context, *follower, *order, object);
        }
    }
}

} // namespace ninefold::commands
