#include "ninefold/world/staff.hpp"

#include "ninefold/core/address.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/placement.hpp"

#include <limits>

namespace ninefold::world {

int rank_of(const World& world, std::string_view role) {
    if (role == content::admin_role) {
        return std::numeric_limits<int>::max();
    }
    const content::Role* known = world.content().server.role(role);
    return known ? known->rank : 0;
}

std::string_view role_of(const World& world, std::string_view name) {
    const auto found = world.community.roles.find(text::as_name(name));
    return found == world.community.roles.end() ? std::string_view{} : found->second;
}

bool may_use(const World& world, const Character& player, std::string_view staff_command) {
    const content::Role* role = world.content().server.role(player.player->role);
    return role ? std::ranges::count(role->commands, staff_command) > 0
                : player.player->role == content::admin_role;
}

std::vector<const Character*> staff_in(const World& world) {
    std::vector<const Character*> staff;
    for (const auto& [name, role] : world.community.roles) {
        if (const Character* player = player_named(world, name)) {
            staff.push_back(player);
        }
    }
    for (const CharacterHandle console : world.community.consoles) {
        staff.push_back(&world.characters[console]);
    }
    return staff;
}

const Exclusion* deletion_of(const World& world, std::string_view name) {
    const std::vector<Exclusion>& deletions = world.community.admission.deletions;
    const auto found = std::ranges::find(deletions, text::as_name(name), &Exclusion::name);
    return found == deletions.end() ? nullptr : &*found;
}

const Exclusion* ban_on(const World& world, std::string_view address) {
    for (const Exclusion& ban : world.community.admission.bans) {
        if (!has_run_out(world, ban.until) && is_listed(address, {&ban.name, 1})) {
            return &ban;
        }
    }
    return nullptr;
}

} // namespace ninefold::world
