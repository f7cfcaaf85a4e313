#pragma once

#include "brawler.hpp"
#include "walker.hpp"

namespace ninefold::playthrough {

/// Finds something worth fighting in the area that the game recommends.
class Hunter {
public:
    Hunter(Reader& reader, Walker& walker, Brawler& brawler)
        : reader_(reader), walker_(walker), brawler_(brawler) {}

    /// Reads `areas`.
    void ask_where_to_hunt();
    [[nodiscard]] const std::string& ground() const { return ground_; }

    /// Sets out for the hunting ground, unless it has been there.
    bool travel();
    /// Looks about the way in, unless it knows of such a place there or has seen all that is near.
    bool look_for(const PlaceTest& test);
    /// Fights one thing here, or else moves on.
    void hunt();

private:
    /// What `consider` and experience have taught about a name.
    struct Quarry {
        int level = 0;
        bool worth_fighting = false;
        int fruitless_fights = 0;
    };

    /// How many levels below and above its own it will take on.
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
    /// Null until it reaches the ground.
    Place* way_in_ = nullptr;
    Appetite appetite_ = choosy;
    std::map<std::string, Quarry> quarry_;
};

} // namespace ninefold::playthrough
