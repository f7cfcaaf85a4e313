#include "support/actor.hpp"

#include "support/arena.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/game/text_game.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <stdexcept>

namespace ninefold::testing {
namespace {

template <class Blow>
std::vector<Recorded<Blow>> blows_by(const Arena& arena, world::CharacterHandle attacker) {
    std::vector<Recorded<Blow>> blows = arena.events<Blow>();
    std::erase_if(blows, [&](const Blow& blow) { return blow.attacker != attacker; });
    return blows;
}

template <class Blow>
Blow last_of(const std::vector<Blow>& blows) {
    if (blows.empty()) {
        throw std::logic_error("this actor has made no such attack");
    }
    return blows.back();
}

} // namespace

Actor& Actor::as(std::string_view character_class) {
    (*this)->player->character_class = arena_.id(arena_.content().classes, character_class);
    return refilled();
}

Actor& Actor::race(std::string_view race) {
    (*this)->player->race = arena_.id(arena_.content().races, race);
    return refilled();
}

Actor& Actor::level(int level) {
    (*this)->level = level;
    return refilled();
}

Actor& Actor::with(rules::Stat stat, int value) {
    (*this)->base_stats[stat] = value;
    return refilled();
}

Actor& Actor::with_health(double health) {
    return set_vital(&world::Vitals::health, health);
}

Actor& Actor::with_sp(double sp) {
    return set_vital(&world::Vitals::sp, sp);
}

Actor& Actor::with_ep(double ep) {
    return set_vital(&world::Vitals::ep, ep);
}

Actor& Actor::with_coins(std::int64_t coins) {
    (*this)->coins = coins;
    return *this;
}

Actor& Actor::style(std::string_view style, int rank) {
    world::World& world = arena_.world();
    const Id<content::Style> id = arena_.id(world.content().styles, style);
    (*this)->player->style = id;
    world::set_practice(world, **this, id,
                        rules::practice_for_rank(world.figures().progress, rank));
    world::refresh_sheet(world, **this);
    return *this;
}

Actor& Actor::wields(std::string_view main_hand, std::string_view off_hand) {
    return put_on(main_hand, content::Slot::MainHand).put_on(off_hand, content::Slot::OffHand);
}

Actor& Actor::wears(std::string_view item) {
    const content::Table<content::ItemKind>& items = arena_.content().items;
    const std::optional<content::Slot>& slot = items[arena_.id(items, item)].slot;
    if (!slot) {
        throw std::invalid_argument("this cannot be worn: " + std::string(item));
    }
    return put_on(item, *slot);
}

Actor& Actor::carries(std::string_view item) {
    (*this)->inventory.push_back(arena_.world().make_item(arena_.id(arena_.content().items, item)));
    return *this;
}

Actor& Actor::with_rune(std::string_view rune, content::Slot slot) {
    item(slot).runes.push_back(arena_.id(arena_.content().runes, rune));
    world::refresh_sheet(arena_.world(), **this);
    return *this;
}

Actor& Actor::under(std::string_view effect, Duration time) {
    world::apply_effect(arena_.world(), **this, arena_.id(arena_.content().effects, effect),
                        {.power = world::power_of(**this), .duration = time});
    return *this;
}

Actor& Actor::in(std::string_view room) {
    world::place(arena_.world(), **this, arena_.room(room).id);
    return *this;
}

Actor& Actor::in_party_of(Actor& leader) {
    world::join_party(arena_.world(), **this, *leader);
    return *this;
}

Actor& Actor::owned_by(Actor& owner, content::Bond bond) {
    world::bind(arena_.world(), *owner, **this, bond);
    return *this;
}

void Actor::attacks(Actor& target) {
    combat::attack(arena_.world(), **this, *target);
    arena_.wait(0s);
}

Recorded<world::Swing> Actor::swings_at(Actor& target) {
    const std::size_t earlier = swings().size();
    attacks(target);
    return swings().at(earlier);
}

std::string Actor::types(std::string_view line) {
    const std::size_t before = saw().size();
    arena_.text_game().type(**this, line, arena_.now());
    return saw().substr(before);
}

const std::string& Actor::saw() {
    view::Screens& screens = arena_.text_game().screens();
    // The blank line that steps off a prompt is of no interest here.
    view::Screen* screen = screens.find(handle_);
    if (screen && screen->waiting) {
        view::Delivery delivery = screens.take(handle_);
        std::erase(delivery.lines, '\r');
        seen_ += delivery.lines;
        prompt_ = std::move(delivery.prompt);
        screen->at_prompt = false;
    }
    return seen_;
}

bool Actor::was_told(std::string_view key) const {
    return std::ranges::any_of(arena_.events<world::Message>(), [&](const world::Message& message) {
        return message.key.name() == key && (message.actor == handle_ || message.target == handle_);
    });
}

std::vector<Recorded<world::Swing>> Actor::swings() const {
    return blows_by<world::Swing>(arena_, handle_);
}

std::vector<Recorded<world::Strike>> Actor::strikes() const {
    return blows_by<world::Strike>(arena_, handle_);
}

Recorded<world::Swing> Actor::last_swing() const {
    return last_of(swings());
}

Recorded<world::Strike> Actor::last_strike() const {
    return last_of(strikes());
}

bool Actor::exists() const {
    return arena_.world().characters.find(handle_) != nullptr;
}

bool Actor::is_in(std::string_view room) const {
    return (*this)->room == arena_.room(room).id;
}

bool Actor::is_under(std::string_view effect) const {
    return world::find_effect(**this, arena_.id(arena_.content().effects, effect)) != nullptr;
}

world::Vitals Actor::vitals() const {
    return world::current_vitals(arena_.world(), **this);
}

world::Item& Actor::item(content::Slot slot) const {
    Boxed<world::Item>& item = (*this)->equipment[slot];
    if (!item) {
        throw std::logic_error("this actor has nothing in " + std::string(name_of(slot)));
    }
    return *item;
}

const std::string& Actor::prompt() {
    saw();
    return prompt_;
}

world::Character& Actor::operator*() const {
    if (!exists()) {
        throw std::logic_error("this actor has left the world");
    }
    return arena_.world().characters[handle_];
}

void Actor::forget() {
    saw();
    seen_.clear();
}

Actor& Actor::refilled() {
    world::refresh_sheet(arena_.world(), **this);
    world::refill(arena_.world(), **this);
    return *this;
}

Actor& Actor::put_on(std::string_view item, content::Slot slot) {
    Boxed<world::Item>& place = (*this)->equipment[slot];
    place.reset();
    if (!item.empty()) {
        place = arena_.world().make_item(arena_.id(arena_.content().items, item));
    }
    world::refresh_sheet(arena_.world(), **this);
    return *this;
}

Actor& Actor::set_vital(double world::Vitals::* vital, double value) {
    world::recover(arena_.world(), **this);
    (*this)->vitals.*vital = value;
    return *this;
}

} // namespace ninefold::testing
