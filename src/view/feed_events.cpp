#include "feed_bodies.hpp"
#include "wording.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/fighting.hpp"

#include <cmath>

namespace ninefold::view {
namespace {

/// Fills in one event of `Char.Combat`. Each call says whether the event is one to send.
class EventReport {
public:
    EventReport(const Page& page, world::Phase phase) : page_(page), phase_(phase) {}

    bool add(const world::Swing& swing) {
        static constexpr auto results = spelled("miss", "blocked", "guarded", "hit");
        static constexpr auto kinds = spelled("main_hand", "off_hand", "charged", "flurry", "extra",
                                              "follow_up", "riposte", "counter");
        begin("swing", swing.attacker, swing.defender);
        body_.text("kind", kinds.at(static_cast<std::size_t>(swing.kind)));
        body_.text("result", results.at(static_cast<std::size_t>(swing.result)));
        if (swing.result == world::SwingResult::Hit) {
            if (swing.aim) {
                body_.text("zone", name_of(rules::zone_struck(*swing.aim)));
            }
            add_figures(swing.damage, swing.critical.happened);
        }
        return true;
    }

    bool add(const world::Strike& strike) {
        begin("strike", strike.attacker, strike.defender);
        if (strike.ability) {
            body_.text("ability", name_in(page_.content.abilities, strike.ability));
        }
        add_figures(strike.damage, strike.critical.happened);
        return true;
    }

    bool add(const world::Healing& healing) {
        begin("heal", healing.healer, healing.patient);
        add_figures(healing.amount, healing.critical);
        return true;
    }

    bool add(const world::FlurryBegan& flurry) {
        begin("flurry", flurry.attacker, flurry.defender);
        body_.number("swings", flurry.swings);
        if (has_part_) {
            body_.flag("critical", flurry.critical);
        }
        return true;
    }

    bool add(const world::Defended& reaction) {
        static constexpr auto kinds =
            spelled("block", "partial_block", "guard", "avoidance", "ward");
        begin("reaction", reaction.defender, reaction.attacker);
        body_.text("kind", kinds.at(static_cast<std::size_t>(reaction.kind)));
        if (has_part_) {
            body_.number("amount", reaction.stopped);
        }
        return true;
    }

    bool add(const world::Ticked& tick) {
        const world::Character* source = page_.world.characters.find(tick.source);
        const bool is_here = source && source->room == page_.reader.room;
        begin("tick", is_here ? tick.source : world::CharacterHandle{}, tick.bearer);
        body_.text("effect", name_in(page_.content.effects, tick.effect)).flag("heals", tick.heals);
        if (has_part_) {
            body_.number("amount", tick.amount);
        }
        return true;
    }

    bool add(const world::AbilityUsed& used) {
        begin("ability", used.user);
        body_.text("ability", name_in(page_.content.abilities, used.ability));
        return true;
    }

    bool add(const world::Warning& warning) {
        const world::Character& npc = page_.world.characters[warning.npc];
        const std::optional<world::WindUp>& wind_up = npc.fight.wind_up;
        const content::Ability* ability = page_.world.wound_up_by(npc);
        if (!ability) {
            return false;
        }

        const world::Character& fighter = page_.fighter();
        begin("telegraph", warning.npc);
        body_.text("ability", ability->name).text("shape", ability->telegraph->shape);
        body_.list("spots", json_texts(names_in(wind_up->spots)))
            .number("rounds", warning.rounds_left);
        body_.number("ms_left", (wind_up->lands - page_.world.now).count());
        body_.number("poise", static_cast<int>(wind_up->poise));
        body_.number("maxpoise", static_cast<int>(std::ceil(wind_up->full_poise)));
        if (ability->telegraph->guard) {
            body_.text("guard", name_of(*ability->telegraph->guard));
        }
        if (const content::ItemKind* foil = page_.content.items.find(ability->telegraph->foil)) {
            body_.text("foil", foil->name);
        }
        if (wind_up->charged_poise > 0) {
            body_.number("charged_poise", static_cast<int>(wind_up->charged_poise));
        }
        body_.flag("in_path",
                   world::are_enemies(npc, fighter) && wind_up->spots.has(fighter.stance.spot));
        return true;
    }

    bool add(const world::RematchWon& win) {
        begin("rematch_won", win.player);
        body_.text("npc", page_.content.npcs[win.npc].name).number("grade", win.grade);
        body_.number("rounds", win.rounds).number("place", win.place);
        return true;
    }

    bool add(const world::Staggered& stagger) {
        begin("stagger", stagger.attacker, stagger.npc);
        return true;
    }

    bool add(const world::TelegraphMissed& miss) {
        begin("telegraph_missed", miss.npc);
        return true;
    }

    bool add(const world::BlowLost& loss) {
        begin("blow_lost", loss.fighter);
        return true;
    }

    bool add(const world::PerfectDodge& dodge) {
        begin("perfect_dodge", dodge.dodger, dodge.npc);
        return true;
    }

    bool add(const world::Died& death) {
        begin(death.yielded ? "yield" : "death", death.killer, death.victim);
        return true;
    }

    template <class... Facts>
    bool add_if_one_of(const world::Event& event) {
        return event.match<bool>([this](const Facts& fact) { return add(fact); }...);
    }

    [[nodiscard]] EventBody finish() { return {body_.finish(), has_part_}; }

private:
    void begin(std::string_view type, world::CharacterHandle actor,
               world::CharacterHandle target = {}) {
        body_.text("type", type).number("phase", static_cast<int>(phase_));
        add_party("actor", "actor_id", actor);
        add_party("target", "target_id", target);
    }

    void add_party(std::string_view name_key, std::string_view id_key,
                   world::CharacterHandle handle) {
        const world::Character* character = page_.world.characters.find(handle);
        if (!character) {
            return;
        }
        has_part_ = has_part_ || character == &page_.reader || character == &page_.fighter();
        body_.text(name_key, page_.person(*character).name);
        if (world::can_see(page_.world, page_.reader, *character)) {
            body_.number(id_key, number_of(handle));
        }
    }

    /// C7: as in the text, onlookers get no figures and no star.
    void add_figures(int amount, bool critical) {
        if (has_part_) {
            body_.number("amount", amount).flag("critical", critical);
        }
    }

    const Page& page_;
    world::Phase phase_;
    JsonObject body_;
    bool has_part_ = false;
};

} // namespace

std::optional<EventBody> event_body(const Page& page, const world::Event& event) {
    EventReport report(page, event.phase);
    using namespace world;
    const bool reported =
        report.add_if_one_of<Swing, Strike, Healing, FlurryBegan, Defended, Ticked, AbilityUsed,
                             Warning, Staggered, TelegraphMissed, BlowLost, PerfectDodge,
                             RematchWon, Died>(event);
    return reported ? std::optional{report.finish()} : std::nullopt;
}

} // namespace ninefold::view
