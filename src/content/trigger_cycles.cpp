// Triggers that would set one another off until their chain was stopped. Only what is certain to
// happen is followed: a `when`, an `if`, a cooldown or a chance is taken to end the cycle.

#include "sections.hpp"

#include "ninefold/text/words.hpp"

#include <map>
#include <ranges>
#include <set>

namespace ninefold::content {
namespace {

/// Something that sets actions off: a kind of event for one entry, or a routine.
struct Step {
    enum class Kind : std::uint8_t { enters_room, enters_area, meets_npc, spawn, routine, verb };

    Kind kind = Kind::routine;
    std::uint32_t symbol = 0;
    std::string verb;

    auto operator<=>(const Step&) const = default;
};

class CycleFinder {
public:
    explicit CycleFinder(Workspace& work) : work_(work) {}

    void link(const Step& from, const Step& to, Place place = {}) {
        nodes_[from].edges.push_back({&nodes_[to], place});
    }

    void add(const Step& from, const Actions& actions) {
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const Action& action = actions.at(index);
            const Place place = work_.reader.place_of(actions, index);
            if (action.chance.at({}) < 100) {
                continue;
            }
            if (action.is<Take, Charge, Remove>()) {
                return;
            }
            add(from, action, place);
        }
    }

    void add(const Step& from, const std::vector<Trigger>& triggers, Cue cue) {
        for (const Trigger& trigger : triggers) {
            const Filters& filters = trigger.filters;
            if (!trigger.on.has(cue) || trigger.when || trigger.chance.at({}) < 100 ||
                !trigger.cooldowns.empty() || trigger.one_of.size() > 1 || filters.direction ||
                filters.npc || !filters.words.empty()) {
                continue;
            }
            if (cue != Cue::Command) {
                add(from, trigger.one_of.front().actions);
            }
            for (const std::string& verb :
                 cue == Cue::Command ? filters.verbs : std::vector<std::string>{}) {
                add({from.kind, from.symbol, verb}, trigger.one_of.front().actions);
            }
        }
    }

    /// Depth first, without recursion, since a path can be as long as the world.
    void report() {
        for (auto& [step, root] : nodes_) {
            std::vector<Node*> path{&root};
            while (!path.empty()) {
                Node& node = *path.back();
                node.is_on_path = node.followed < node.edges.size();
                if (!node.is_on_path) {
                    path.pop_back();
                } else if (const Edge& edge = node.edges[node.followed++]; edge.to->is_on_path) {
                    warn(path);
                } else {
                    path.push_back(edge.to);
                }
            }
        }
    }

private:
    struct Node;
    struct Edge {
        Node* to = nullptr;
        /// Empty where no action makes the link, as from a room to its area.
        Place place;
    };
    struct Node {
        std::vector<Edge> edges;
        std::size_t followed = 0;
        bool is_on_path = false;
    };

    void add(const Step& from, const Action& action, Place place) {
        using enum Step::Kind;
        if (const auto* move = action.as<Move>(); move && action.on == Recipient::Target) {
            link(from, {enters_room, move->room.symbol}, place);
        } else if (const auto* made = action.as<Spawn>(); made && made->npc) {
            link(from, {spawn, made->npc.symbol}, place);
        } else if (const auto* run = action.as<RunRoutine>()) {
            link(from, {routine, run->routine.symbol}, place);
        } else if (const auto* command = action.as<RunCommand>(); command && from.kind == verb) {
            link(from, {verb, from.symbol, text::lowered(text::first_word(command->line).word)},
                 place);

        } else if (action.is<InRoom, ForEach, AsNpc>()) {
            add(from, *action.inner_lists().front());
        }
    }

    /// At the last action on the path, which is in the cycle that has just closed.
    void warn(const std::vector<Node*>& path) {
        for (const Node* node : std::views::reverse(path)) {
            if (const Place place = node->edges[node->followed - 1].place) {
                work_.report.warning(
                    place,
                    R"(this is likely a cycle: it sets off what led to it; add a "when" that ends it)");
                return;
            }
        }
    }

    Workspace& work_;

    std::map<Step, Node> nodes_;
};

} // namespace

void warn_of_cycles(Sections& sections, Workspace& work) {
    using enum Step::Kind;
    CycleFinder finder(work);
    for (const Routine& entry : sections.routines.entries) {
        finder.add({routine, entry.id.symbol}, entry.actions);
    }
    for (const Area& area : sections.areas.entries) {
        finder.add({enters_area, area.id.symbol}, area.triggers, Cue::Enter);
        finder.add({verb, area.id.symbol}, area.triggers, Cue::Command);
    }
    for (const NpcKind& npc : sections.npcs.entries) {
        finder.add({meets_npc, npc.id.symbol}, npc.traits.triggers, Cue::Enter);
        finder.add({spawn, npc.id.symbol}, npc.traits.triggers, Cue::Spawn);
        finder.add({verb, npc.id.symbol}, npc.traits.triggers, Cue::Command);
    }
    for (const RoomPlan& room : sections.rooms.entries) {
        finder.add({enters_room, room.id.symbol}, room.triggers, Cue::Enter);
        finder.add({verb, room.id.symbol}, room.triggers, Cue::Command);
    }
    std::set<Id<RoomPlan>> destinations;
    for_each_action<Move>(work, [&](const Move& move) { destinations.insert(move.room); });
    for (const Id<RoomPlan> id : destinations) {
        const RoomPlan& room = *sections.rooms.find(id);
        finder.link({enters_room, id.symbol}, {enters_area, room.area.symbol});
        for (const Id<NpcKind> npc : room.npcs) {
            finder.link({enters_room, id.symbol}, {meets_npc, npc.symbol});
        }
    }
    finder.report();
}

} // namespace ninefold::content
