#pragma once

#include "ninefold/world/event.hpp"

#include <array>
#include <span>
#include <vector>

namespace ninefold::world {

class World;
struct Agenda;

/// All that a reactor is given. Like an observer, it can't change the world itself.
struct Answering {
    const World& world;
    const Event& event;
    Agenda& agenda;
};

/// What answers events by adding to the agenda. An event goes only to those for its kind of fact,
/// in the order that they were added.
class Reactors {
public:
    using Reactor = void (*)(const Answering&);

    /// Each is a lambda that captures nothing. It takes an `Answering`, or a struct of its own with
    /// the same members, and then the fact.
    template <class... Lambdas>
    void add(const Lambdas&... /*reactors*/) {
        (add_one<Lambdas>(&Lambdas::operator()), ...);
    }

    [[nodiscard]] std::span<const Reactor> of(Event::Kind kind) const { return by_kind_[kind]; }

private:
    template <class Lambda, class Given, class Fact>
    void add_one(void (Lambda::* /*typed*/)(const Given&, const Fact&) const) {
        by_kind_.at(Event::kind_of<Fact>()).push_back([](const Answering& given) {
            Lambda{}({given.world, given.event, given.agenda}, *given.event.as<Fact>());
        });
    }

    std::array<std::vector<Reactor>, Event::most_kinds> by_kind_;
};

} // namespace ninefold::world
