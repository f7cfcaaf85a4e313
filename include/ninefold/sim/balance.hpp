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
    /// Parties of each size against one NPC from the data. It is made in place of the others.
    Npc,
};
constexpr auto enum_names(Study /*tag*/) {
    return spelled("tiers", "parties", "duels", "styles", "style_duels", "npc");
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

/// How some fights went for one side.
struct Outcome {
    std::int64_t wins = 0;
    Sample rounds;
    /// In hundredths of a percent, for each of its fighters.
    Sample health_lost;
    /// By id, for its first fighter.
    std::map<std::string, std::int64_t> ability_uses;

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
    Outcome outcome;
    /// The same fights in the data that it was compared with, if that had them.
    std::optional<Outcome> before;
};

/// What a class learns, and when.
struct ClassLessons {
    Label own_class;
    std::vector<std::pair<Label, int>> lessons;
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
