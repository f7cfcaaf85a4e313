#include "ninefold/content/actions.hpp"

namespace ninefold::content {

std::vector<const Actions*> Action::inner_lists() const {
    std::vector<const Actions*> lists;
    if (const auto* branch = as<If>()) {
        lists = {&branch->then, &branch->otherwise};
    } else if (const auto* choice = as<OneOf>()) {
        for (const ActionList& outcome : choice->outcomes) {
            lists.push_back(&outcome.actions);
        }
    } else if (const auto* elsewhere = as<InRoom>()) {
        lists = {&elsewhere->actions};
    } else if (const auto* each = as<ForEach>()) {
        lists = {&each->actions};
    } else if (const auto* npc = as<AsNpc>()) {
        lists = {&npc->actions};
    }
    return lists;
}

} // namespace ninefold::content
