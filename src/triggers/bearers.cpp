// Who hears of what.

#include "bearers.hpp"

#include "ninefold/combat/conditions.hpp"
#include "ninefold/core/sort_by.hpp"
#include "ninefold/world/trait_sources.hpp"

#include <algorithm>

namespace ninefold::triggers {
namespace {

using content::Cue;
using world::Character;
using Kind = Bearer::Kind;

bool answers(const std::vector<content::Trigger>& triggers, Cue cue) {
    return std::ranges::any_of(triggers,
                               [&](const content::Trigger& one) { return one.on.has(cue); });
}

class Search {
public:
    Search(const world::World& world, const world::Occasion& occasion)
        : world_(world), occasion_(occasion), cue_(occasion.cue),
          subject_(world.characters.find(occasion.subject)) {}

    std::vector<Bearer> run(const content::RoomPlan& plan) && {
        if (occasion_.for_room) {
            add_place(Kind::area, world_.content().areas[plan.area]);
            add_place(Kind::room, plan);
        }
        if (content::is_an_act(cue_) || cue_ == Cue::Timer) {
            add_those_about();
        } else if (occasion_.for_subject) {
            add_subject();
        }
        sort_by(found_, &Bearer::kind);
        return std::move(found_);
    }

private:
    [[nodiscard]] bool listens(const std::vector<content::Trigger>& triggers) const {
        return answers(triggers, cue_);
    }

    void add(Bearer bearer) {
        const bool is_subjects_doing = content::is_an_act(cue_) || cue_ == Cue::Spawn ||
                                       cue_ == Cue::EffectStart || cue_ == Cue::EffectEnd;
        bearer.roles.room = occasion_.room;
        bearer.roles.target = is_subjects_doing ? occasion_.subject : occasion_.other;
        bearer.roles.follows_target = cue_ == Cue::Leave;
        bearer.roles.whole_area = cue_ == Cue::Timer && bearer.kind == Kind::area;
        bearer.roles.item = bearer.roles.item ? bearer.roles.item : occasion_.item_kind;
        found_.push_back(bearer);
    }

    /// A place has no level of its own, so its amounts go by whoever it concerns.
    void add_place(Kind kind, const auto& place) {
        if (listens(place.triggers)) {
            add({kind,
                 &place.triggers,
                 {.self = {.place = place.id.symbol}},
                 {subject_ ? subject_->level : 1}});
        }
    }

    void add_item(world::Uid uid, Id<content::ItemKind> id, const Character* holder) {
        const content::ItemKind* kind = world_.content().items.find(id);
        if (kind && listens(kind->traits.triggers)) {
            const world::Roles roles{.actor = holder ? holder->handle : world::CharacterHandle{},
                                     .self = {.item = uid},
                                     .item = id};
            add({Kind::item, &kind->traits.triggers, roles, {kind->level}});
        }
    }

    /// Its nature, its effects and, unless the occasion is about one item, what it wears.
    void add_traits(const Character& bearer) {
        if (!bearer.sheet.cues.has(cue_)) {
            return;
        }
        for_each_source(
            world_, bearer, bearer.sheet.gear_has_triggers, [&](const world::TraitSource& source) {
                const bool is_own_act = &bearer == subject_ && !bearer.is_player() &&
                                        !source.effect && content::is_an_act(cue_);
                if (source.slot && occasion_.item == 0) {
                    add_item(bearer.equipment[*source.slot]->uid,
                             bearer.equipment[*source.slot]->kind, &bearer);
                } else if (!source.slot && !is_own_act && listens(source.traits->triggers) &&
                           !(source.effect && source.effect == occasion_.effect)) {
                    add({source.effect ? Kind::effect : Kind::character, &source.traits->triggers,
                         combat::roles_of(bearer, nullptr), source.power, source.effect});
                }
            });
    }

    void add_subject() {
        if (!subject_) {
            const content::NpcKind* kind =
                cue_ == Cue::FightEnd ? world_.content().npcs.find(occasion_.npc) : nullptr;
            if (kind && listens(kind->traits.triggers)) {
                const world::Roles roles{.actor = occasion_.subject,
                                         .self = {.character = occasion_.subject},
                                         .npc = kind->id};
                add({Kind::character, &kind->traits.triggers, roles, {kind->level}});
            }
            return;
        }
        add_traits(*subject_);
        // An effect hears of its own start and end, though its bearer does not have it then.
        const content::Effect* effect = world_.content().effects.find(occasion_.effect);
        if (effect && listens(effect->traits.triggers)) {
            add({Kind::effect, &effect->traits.triggers, combat::roles_of(*subject_, nullptr),
                 world::power_of(*subject_), effect->id});
        }
    }

    /// NPCs have mostly been there longest, so a crowd of players is seldom looked through.
    void add_npcs(const world::Room& room) {
        std::size_t left = room.occupants.size() - room.players.size();
        for (auto handle = room.occupants.begin(); left > 0 && handle != room.occupants.end();
             ++handle) {
            const Character& npc = world_.characters[*handle];
            if (npc.is_player()) {
                continue;
            }
            --left;
            if (npc.sheet.cues.has(cue_) && &npc != subject_ && !npc.is_fallen() &&
                (cue_ != Cue::Give || *handle == occasion_.other)) {
                add_traits(npc);
            }
        }
    }

    void add_those_about() {
        const world::Room& room = world_.room(occasion_.room);
        if (occasion_.for_room && occasion_.for_subject) {
            add_npcs(room);
        }
        if (world_.content().item_cues.has(cue_)) {
            add_loose_items(room);
        }
        if (subject_) {
            add_traits(*subject_);
        }
    }

    void add_loose_items(const world::Room& room) {
        if (occasion_.item != 0) {
            add_item(occasion_.item, occasion_.item_kind, subject_);
        }
        if (content::item_cues.has(cue_) || cue_ == Cue::Open) {
            return;
        }
        for (const world::Item& item :
             occasion_.for_room ? std::span(room.items) : std::span<const world::Item>()) {
            add_item(item.uid, item.kind, nullptr);
        }
        for (const world::Item& item :
             subject_ ? std::span(subject_->inventory) : std::span<const world::Item>()) {
            add_item(item.uid, item.kind, subject_);
        }
    }

    const world::World& world_;
    const world::Occasion& occasion_;
    Cue cue_;
    const Character* subject_;
    std::vector<Bearer> found_;
};

} // namespace

bool place_listens(const world::World& world, Id<content::RoomPlan> room, Cue cue) {
    const content::RoomPlan* plan = world.content().rooms.find(room);
    return plan && (answers(plan->triggers, cue) ||
                    answers(world.content().areas[plan->area].triggers, cue));
}

std::vector<Bearer> bearers_for(const world::World& world, const world::Occasion& occasion) {
    const content::RoomPlan* plan = world.content().rooms.find(occasion.room);
    return plan ? Search(world, occasion).run(*plan) : std::vector<Bearer>{};
}

} // namespace ninefold::triggers
