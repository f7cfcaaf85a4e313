#pragma once

#include "brawler.hpp"
#include "walker.hpp"

namespace ninefold::playthrough {

/// Finds something worth fighting in the area that the game recommends.
class Hunter {
public:
    Hunter(Reader& reader, Walker& walker, Brawler& brawler)
        : reader_(reader), walker_(walker), brawler_(brawler) {}

    /// Types `areas`, and takes the area that it recommends as the hunting ground.
    void ask_where_to_hunt();
    [[nodiscard]] const std::string& ground() const { return ground_; }

    /// Walks towards the hunting ground. Gives false, and does nothing, once the bot has arrived.
    bool travel();
    /// Tries one new exit near the area's entrance, in search of a place that passes the test.
    /// Gives false if such a place is already known there, or if nothing is left to try.
    bool look_for(const PlaceTest& test);
    /// Fights one thing here, or else moves on.
    void hunt();

private:
    /// What `consider` and past fights have taught the bot about one kind of monster.
    struct Quarry {
        int level = 0;
        bool worth_fighting = false;
        int fruitless_fights = 0;
    };

    /// How many levels below and above the bot's own a monster may be, and still be attacked.
    struct Appetite {
        int below = 0;
        int above = 0;
    };

    std::vector<std::string> scan_room();
    void size_up(const std::string& name);
    [[nodiscard]] bool is_prey(const std::string& name, Appetite appetite) const;
    bool attack(const std::string& name);
    void move_on();
    std::optional<Trail> trail_to_prey(Appetite appetite, bool anywhere);

    static constexpr Appetite choosy{3, 1};
    static constexpr Appetite hungry{7, 2};

    Reader& reader_;
    Walker& walker_;
    Brawler& brawler_;
    std::string ground_;
    /// The room where the bot entered the hunting ground, which is null until it has arrived.
    Place* way_in_ = nullptr;
    Appetite appetite_ = choosy;
    std::map<std::string, Quarry> quarry_;
};

} // namespace ninefold::playthrough
