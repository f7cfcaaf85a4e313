#pragma once

#include "ninefold/view/names.hpp"
#include "ninefold/view/writer.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::view {

/// A writer for one player, who sees the world from where they stand.
class Page : public Writer {
public:
    Page(const world::World& live, const world::Character& player, text::Output& output)
        : Writer(live.content(), output), world(live), reader(player) {}

    /// The same page, on which some characters go by other names. They must outlive it.
    [[nodiscard]] Page calling(const Names& names) const;

    /// Whom the reader fights as: the hero that they ride, or else themself.
    [[nodiscard]] const world::Character& fighter() const;
    /// What the reader calls a character: "you", its name, or "someone" when it is unseen.
    [[nodiscard]] text::Person person(const world::Character& character) const;
    /// Values with the actor and any target filled in.
    [[nodiscard]] text::Values about(const world::Character& actor,
                                     const world::Character* target = nullptr) const;

    const world::World& world;
    const world::Character& reader;

private:
    const Names* names_ = nullptr;
};

} // namespace ninefold::view
