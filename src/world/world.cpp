#include "ninefold/world/world.hpp"

#include "ninefold/world/allegiance.hpp"

namespace ninefold::world {

World::World(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& source)
    : dice(source), content_(std::move(catalogue)) {}

const content::Rules& World::rules_in(Id<content::RoomPlan> room_id) const {
    const content::RoomPlan* plan = content_->rooms.find(room_id);
    return content_
        ->rule_sets[plan ? content_->areas[plan->area].rules : content_->game.default_rules];
}

std::shared_ptr<const content::Catalogue>
World::swap_content(std::shared_ptr<const content::Catalogue> catalogue) {
    return std::exchange(content_, std::move(catalogue));
}

Room& World::make_room(Id<content::RoomPlan> id) const {
    rooms_.resize(std::max<std::size_t>(rooms_.size(), id.symbol + 1));
    rooms_[id.symbol] = std::make_unique<Room>(Room{.id = id});
    return *rooms_[id.symbol];
}

const content::Class* World::class_of(const Character& character) const {
    return character.player ? content_->classes.find(character.player->character_class) : nullptr;
}

bool World::has_flag(const Character& character, content::NpcFlag flag) const {
    const content::NpcKind* kind = kind_of(character);
    return kind && kind->flags.has(flag);
}

void World::publish(const Event& event) {
    for (Observer* observer : observers_) {
        observer->observe(event);
    }
}

void World::notify(const Notice& notice) {
    if (!notice.line || !notice.line->empty()) {
        emit(characters[notice.actor].room, notice);
    }
}

void World::tell(const Character& actor, MessageKey key, CharacterHandle target) {
    notify({.key = key, .actor = actor.handle, .target = target});
}

void World::show(const Character& actor, MessageKey key, CharacterHandle target) {
    notify({.key = key, .to = Audience::Room, .actor = actor.handle, .target = target});
}

bool World::refused(const Refusal& refusal) {
    if (refusal) {
        notify(*refusal);
    }
    return refusal.has_value();
}

void World::mark_changed(Character& character) {
    Character& master = master_of(*this, character);
    if (master.player && !std::exchange(master.player->changed, true)) {
        unsaved.players.push_back(master.handle);
    }
}

void World::mark_vitals_changed(Character& character) {
    Character& master = master_of(*this, character);
    if (master.player && !std::exchange(master.player->vitals_changed, true)) {
        unsaved.vitals.push_back(master.handle);
    }
}

} // namespace ninefold::world
