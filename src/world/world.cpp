#include "ninefold/world/world.hpp"

#include "ninefold/world/calendar.hpp"

#include <algorithm>

namespace ninefold::world {

Characters::Characters(ChangeTracker& changes) : changes_(changes) {}

Character& Characters::add() {
    return noted(pool_.add());
}

void Characters::remove(CharacterHandle handle) {
    pool_.remove(handle);
}

std::vector<CharacterHandle> Characters::handles() const {
    return pool_.handles();
}

World::World(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice)
    : content_(std::move(catalogue)), dice_(dice) {
    epoch -= figures().clock.hour * figures().clock.starts;
}

World::~World() = default;

std::shared_ptr<const content::Catalogue>
World::swap_content(std::shared_ptr<const content::Catalogue> catalogue) {
    const std::int64_t minutes = minutes_passed(*this);
    std::swap(content_, catalogue);
    if (figures().clock.hour != catalogue->game.figures.clock.hour) {
        set_minutes_passed(*this, minutes);
    }
    return catalogue;
}

Room& World::make_room(Id<content::RoomPlan> id) {
    rooms_.resize(std::max<std::size_t>(rooms_.size(), id.symbol + 1));
    rooms_[id.symbol] = std::make_unique<Room>(Room{.id = id});
    return *rooms_[id.symbol];
}

std::vector<Character*> World::edit(const std::vector<const Character*>& found) {
    std::vector<Character*> editable(found.size());
    std::ranges::transform(found, editable.begin(),
                           [&](const Character* one) { return edit(one); });
    return editable;
}

const content::Ability* World::wound_up_by(const Character& npc) const {
    const content::Ability* ability =
        npc.fight.wind_up ? content_->abilities.find(npc.fight.wind_up->ability) : nullptr;
    return ability && ability->telegraph ? ability : nullptr;
}

void World::add_observer(Observer& observer) {
    observers_.emplace_back(&observer, observer.kinds_observed());
}

bool World::is_heard(Event::Kind kind) const {
    return std::ranges::any_of(observers_, [&](const auto& one) { return one.second[kind]; }) ||
           (reactors && !reactors->of(kind).empty());
}

void World::publish(const Event& event) {
    const Event::Kind kind = event.kind();
    for (const auto& [observer, kinds] : observers_) {
        if (kinds[kind]) {
            observer->observe(event);
        }
    }
    if (reactors) {
        const Answering answering{*this, event, agenda};
        for (const Reactors::Reactor reactor : reactors->of(kind)) {
            reactor(answering);
        }
    }
}

void World::send(const Message& message) {
    if (!message.line || !message.line->empty()) {
        emit(characters.peek(message.actor), message);
    }
}

void World::tell(const Character& actor, MessageKey key, CharacterHandle target) {
    send({.key = key, .actor = actor.handle, .target = target});
}

void World::show(const Character& actor, MessageKey key, CharacterHandle target) {
    send({.key = key, .to = Audience::Room, .actor = actor.handle, .target = target});
}

Verdict World::attempt(const Character& doer, Occasion act) {
    act.room = doer.room;
    act.subject = doer.handle;
    act.npc = doer.npc.kind;
    return triggers.judge ? triggers.judge(*this, act) : Verdict{};
}

bool World::refused(const Refusal& refusal) {
    if (refusal) {
        send(*refusal);
    }
    return refusal.has_value();
}

const Mailbox& World::mailbox(const std::string& name) const {
    static const Mailbox empty;
    const auto found = community.mailboxes.find(name);
    return found == community.mailboxes.end() ? empty : found->second;
}

Mailbox& World::edit_mailbox(const std::string& name) {
    changes.note(name, mailbox(name));
    return community.mailboxes[name];
}

Admission& World::edit_admission() {
    changes.note_admission();
    return community.admission;
}

} // namespace ninefold::world
