#include "record_fields.hpp"

#include <bit>

namespace ninefold::accounts {
namespace {

/// Walks the same field lists as the record's writer, so whatever is saved is also watched.
class FingerprintTaker {
public:
    void operator()(std::string_view /*key*/, const auto& value, int /*least*/ = 0) { add(value); }
    void mark(std::string_view key, bool value) { (*this)(key, value); }

    void optional(std::string_view /*key*/, const auto& value) { add(value); }

    Fingerprint result;

private:
    void mix(std::uint64_t bits) {
        std::uint64_t& hash = in_vitals_ ? result.vitals : result.rest;
        hash = (hash + bits + 1) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32U;
    }

    void add(const world::Vitals& vitals) {
        in_vitals_ = true;
        list_fields(*this, vitals);
        in_vitals_ = false;
    }

    /// A record holds the time left, but time running down is no change.
    void add(const Instant& when) { add(when.time_since_epoch().count()); }

    void add(const std::string& words) { mix(std::hash<std::string>{}(words)); }

    template <class Kind>
    void add(const Id<Kind>& id) {
        mix(id.symbol);
    }

    template <Optional T>
    void add(const T& value) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }

    template <class T>
    void add(const std::vector<T>& list) {
        mix(list.size());
        for (const T& member : list) {
            add(member);
        }
    }

    template <class Key, class T>
    void add(const EnumMap<Key, T>& map) {
        for (const T& member : map.values) {
            add(member);
        }
    }

    template <class T>
    void add(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            mix(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (std::is_scalar_v<T>) {
            mix(static_cast<std::uint64_t>(value));
        } else {
            list_fields(*this, value);
        }
    }

    bool in_vitals_ = false;
};

} // namespace

Fingerprint fingerprint_of(const world::Character& player, const std::vector<Follower>& retinue) {
    FingerprintTaker field;
    list_player_fields(field, player, retinue);
    // The end of a fight is saved promptly, even when it has cost only health.
    field("fighting", player.fight.engaged);
    return field.result;
}

} // namespace ninefold::accounts
