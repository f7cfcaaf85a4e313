#include "ninefold/view/page.hpp"

#include "ninefold/world/allegiance.hpp"

namespace ninefold::view {

Page Page::calling(const Names& names) const {
    Page page = *this;
    page.names_ = &names;
    return page;
}

const world::Character& Page::fighter() const {
    const world::Character* hero = world.characters.find(reader.ridden);
    return hero ? *hero : reader;
}

text::Person Page::person(const world::Character& character) const {
    if (&character == &reader) {
        return {character.name, text::Pronoun::they, true};
    }
    const std::string* given = names_ ? names_->find(character.handle) : nullptr;
    if (!given && !world::can_see(world, reader, character)) {
        return {"someone"};
    }
    const content::NpcKind* kind = world.kind_of(character);
    return {given ? *given : character.name, kind ? kind->pronouns : text::Pronoun::they};
}

text::Values Page::about(const world::Character& actor, const world::Character* target) const {
    return {person(actor), target ? person(*target) : text::Person{"someone"}, target == &actor};
}

} // namespace ninefold::view
