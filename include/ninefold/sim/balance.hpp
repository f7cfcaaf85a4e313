#pragma once

#include "ninefold/sim/run.hpp"

// A survey of the whole game's fights: who beats what, how quickly and at what cost.

namespace ninefold::sim {

enum class Study {
    /// Each class against a plain NPC of each tier.
    Tiers,
    /// The same, in a party of four.
    Parties,
    Duels,
    /// Each style against each tier, and against each other, over all the classes.
    Styles,
    StyleDuels,
    /// The world's own bosses and elites in their rooms, by the party's size and how well it plays.
    Bosses,
    /// Each talent in several kinds of fight.
    Talents,
    /// Parties of each size against one NPC from the data. It is made in place of the others.
    Npc,
};
constexpr auto enum_names(Study /*tag*/) {
    return spelled("tiers", "parties", "duels", "styles", "style_duels", "bosses", "talents",
                   "npc");
}

/// Whatever is left empty is chosen from the data.
struct BalanceOptions {
    std::vector<int> levels;
    /// Ids, since they must mean the same in two sets of data.
    std::vector<std::string> classes;
    std::string npc;
    std::string rules;
    EnumSet<Study> studies;
    /// For each figure.
    int fights = 200;
    std::uint64_t seed = 1;
};

struct Label {
    std::string id;
    std::string name;
};

/// How one class fared in the parties that had it.
struct ClassPart {
    std::int64_t fights = 0;
    std::int64_t wins = 0;
    /// The damage and healing that it did, and what an even share of its party's would have been.
    double done = 0;
    double even_share = 0;

    [[nodiscard]] double percent_of_share() const {
        return even_share > 0 ? 100 * done / even_share : 0;
    }
};

/// How some fights went for one side.
struct Outcome {
    std::int64_t wins = 0;
    Sample rounds;
    /// In hundredths of a percent, for each of its fighters.
    Sample health_lost;
    /// By id, for its first fighter.
    std::map<std::string, std::int64_t> ability_uses;
    /// By id.
    std::map<std::string, ClassPart> classes;

    [[nodiscard]] std::int64_t fights() const { return rounds.count(); }
    void merge(const Outcome& other);
};

enum class Measure { WinRate, Rounds, HealthLost };
constexpr auto enum_names(Measure /*tag*/) {
    return spelled("win_rate", "rounds", "health_lost");
}

/// Win rate and health lost are percent.
[[nodiscard]] Estimate measured(const Outcome& outcome, Measure measure);

struct Figure {
    Study study = Study::Tiers;
    Label who;
    /// For `Study::Npc`, the size of the party.
    Label against;
    int level = 1;
    /// For `Study::Bosses`, whose `who` is the way of playing.
    int party = 0;
    int slips = 0;
    /// For `Study::Talents`, since two classes may offer one talent.
    std::string own_class;
    Outcome outcome;
    /// The same fights in the data that it was compared with, if that had them.
    std::optional<Outcome> before;
};

/// What a class learns, and when.
struct ClassLessons {
    Label own_class;
    std::vector<std::pair<Label, int>> lessons;
};

/// The talents that one class chooses between at one level.
struct TalentRivals {
    Label own_class;
    int level = 1;
    std::vector<Label> talents;
};

struct Balance {
    /// As they were given, with the levels and classes filled in.
    BalanceOptions options;
    std::string game;
    std::string rules;
    /// For `Study::Npc`, such as "the ogre, level 10, tough".
    std::string npc;
    /// Names the data that was compared with, if any was.
    std::string baseline;
    std::vector<Figure> figures;
    std::vector<ClassLessons> syllabuses;
    std::vector<TalentRivals> choices;
};

/// Other data, for the same fights to be run on.
struct Baseline {
    std::string name;
    const content::Catalogue& data;
};

/// Fills in the levels, classes and rules, and spells every id as the data does. Throws
/// `std::invalid_argument` for an option that the data cannot meet.
[[nodiscard]] BalanceOptions complete_options(const content::Catalogue& data,
                                              BalanceOptions options);

/// It completes the options itself.
[[nodiscard]] Balance survey(const content::Catalogue& data, const BalanceOptions& options,
                             const RunOptions& running = {},
                             const std::optional<Baseline>& baseline = {});

/// One page that needs no other file, and runs no script.
[[nodiscard]] std::string balance_as_html(const Balance& balance);
[[nodiscard]] std::string balance_as_json(const Balance& balance);
/// The chief findings, in a few lines.
[[nodiscard]] std::string balance_as_text(const Balance& balance);

} // namespace ninefold::sim
