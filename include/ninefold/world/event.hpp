#pragma once

#include "ninefold/world/fight.hpp"
#include "ninefold/world/phase.hpp"

#include <bitset>

namespace ninefold::world {

/// One thing that has happened, and where. Its fact is any struct: those of the game are in
/// `events/`, and no list of them is kept anywhere.
///
/// An event borrows its fact, so it lasts only as long as the call that delivers it.
class Event {
public:
    /// A small number that is the same for every fact of one type, though not from run to run.
    using Kind = std::size_t;

    template <class Fact>
    [[nodiscard]] static Kind kind_of() {
        return number_of<Fact>;
    }

    /// Twice as many as there are.
    static constexpr std::size_t most_kinds = 256;
    using Kinds = std::bitset<most_kinds>;

    template <class... Facts>
    [[nodiscard]] static Kinds kinds_of() {
        Kinds kinds;
        (kinds.set(kind_of<Facts>()), ...);
        return kinds;
    }

    template <class Fact>
    Event(Id<content::RoomPlan> where, Phase when, CharacterHandle whose, const Fact& fact)
        : room(where), phase(when), owner(whose), kind_(kind_of<Fact>()), fact_(&fact) {}

    [[nodiscard]] Kind kind() const { return kind_; }

    /// Null when the fact is of another type.
    template <class Fact>
    [[nodiscard]] const Fact* as() const {
        return kind_ == kind_of<Fact>() ? static_cast<const Fact*>(fact_) : nullptr;
    }

    template <class... Facts>
    [[nodiscard]] bool is() const {
        return (as<Facts>() || ...);
    }

    /// Calls the lambda whose parameter has the fact's type. With none, the result is `Result{}`.
    template <class Result = void, class... Handlers>
    [[nodiscard]] Result match(const Handlers&... handlers) const {
        if constexpr (std::is_void_v<Result>) {
            static_cast<void>((call(handlers, handlers) || ...));
        } else {
            Result result{};
            static_cast<void>(
                (call(handlers, [&](const auto& fact) { result = handlers(fact); }) || ...));
            return result;
        }
    }

    Id<content::RoomPlan> room;
    Phase phase;
    /// In phases 2 and 3, the player whose own attack line this is: the attacker, or its rider.
    CharacterHandle owner;

private:
    static inline Kind kinds_numbered = 0;

    template <class Fact>
    static inline const Kind number_of = kinds_numbered++;

    template <class Result, class Lambda, class Fact>
    static Fact parameter_of(Result (Lambda::*)(const Fact&) const);

    /// Passes the fact to `use` if it is of the type that `Handler` takes, and says whether it was.
    template <class Handler>
    [[nodiscard]] bool call(const Handler& /*typed*/, const auto& use) const {
        const auto* fact = as<decltype(parameter_of(&Handler::operator()))>();
        if (fact) {
            use(*fact);
        }
        return fact != nullptr;
    }

    Kind kind_;
    const void* fact_;
};

/// Renders or counts events. It gets each at once, while everyone named is still in the world,
/// and it is never given a world that it could change.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void observe(const Event& event) = 0;
    /// It is asked once, and given no others.
    [[nodiscard]] virtual Event::Kinds kinds_observed() const { return Event::Kinds{}.set(); }
};

} // namespace ninefold::world
