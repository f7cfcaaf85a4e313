#pragma once

#include "scene.hpp"

#include "ninefold/combat/script.hpp"

namespace ninefold::combat {

/// Goes through the lists of one ability, proc or trigger, and says what is done next.
class Performance {
public:
    enum class Flow : std::uint8_t { go_on, pause, stop };

    /// With a `scene`, it is part of that room's round, or of an item's use.
    Performance(World& world, const Cause& cause, Scene* scene, WorldChanger changer = nullptr)
        : world_(world), cause_(cause), scene_(scene), changer_(changer) {}

    /// Counts its actions against a chain, and not by themselves.
    void join_chain(const world::Chain& chain, std::optional<world::TriggerUse> use);

    /// An ability's or a proc's line and actions, for one target.
    void play_in_place(const content::ActionList& action_list, const world::Roles& roles);

    /// These play their stretches in turn, and put off whatever has to wait.
    void play_whole(const content::Actions& actions, const world::Roles& roles);
    void play_stretches(std::span<const world::Stretch> stretches);

    void show(const text::Template& line, content::Readers to, const world::Roles& roles);

private:
    Flow play(const content::Actions& actions, std::size_t from, std::size_t to,
              const world::Roles& roles);
    Flow play(const content::Actions& actions, const world::Roles& roles) {
        return play(actions, 0, actions.size(), roles);
    }
    Flow take(const content::Action& action, const world::Roles& roles);
    Flow steer(const content::Action& action, const world::Roles& roles);
    Flow branch(const content::If& choice, const world::Roles& roles);
    Flow run_routine(const content::RunRoutine& run, world::Roles roles);
    Flow act_as(const content::AsNpc& npc, world::Roles roles);
    ActionResult act(const content::Action& action, const world::Roles& roles);
    ActionResult fight(const content::Action& action, const world::Roles& roles);
    void speak(const content::Action& action, const world::Roles& roles);
    void for_each(const content::ForEach& each, world::Roles roles);

    /// Why the action can't be done for lack of someone; empty if it can.
    [[nodiscard]] std::string_view absence(const content::Action& action,
                                           const world::Roles& roles) const;
    void keep(const content::Actions& actions, std::size_t from, std::size_t to,
              const world::Roles& roles);
    void put_off_the_rest();
    Flow stop_chain(const world::Roles& roles, std::string_view why);
    void note(const world::Roles& roles, std::string_view word, std::string_view what);

    World& world_;
    const Cause& cause_;
    Scene* scene_;
    WorldChanger changer_;

    /// The action that shows `carried_line_`, with its figure.
    const content::Action* carrier_ = nullptr;
    const text::Template* carried_line_ = nullptr;
    const content::Actions* outermost_ = nullptr;

    world::Chain chain_;
    std::optional<world::TriggerUse> use_;
    int own_spent_ = 0;
    int* spent_ = &own_spent_;

    /// Gathered as a pause unwinds, the innermost first.
    std::vector<world::Stretch> rest_;
    std::optional<Duration> wait_;
};

/// The chain that a trigger starting now would be part of: the present one, or else a new one.
world::Chain next_link(World& world);

} // namespace ninefold::combat
