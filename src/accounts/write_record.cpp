#include "record_fields.hpp"

#include "ninefold/view/json_object.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::accounts {
namespace {

class RecordWriter {
public:
    RecordWriter(const content::Catalogue& catalogue, Instant now)
        : catalogue_(catalogue), now_(now) {
        text_.put('{');
        (*this)("version", record_version);
    }

    void operator()(std::string_view key, const auto& value, int /*least*/ = 0) {
        text_.key(key);
        write(value);
    }

    /// A switch is always written, since it may start on.
    void optional(std::string_view key, bool value) { (*this)(key, value); }

    void mark(std::string_view key, bool value) {
        if (value) {
            (*this)(key, value);
        }
    }

    /// Left out when it is zero or empty.
    template <class T>
    void optional(std::string_view key, const T& value) {
        if constexpr (std::is_scalar_v<T>) {
            if (value != T{}) {
                (*this)(key, value);
            }
        } else if (!value.empty()) {
            (*this)(key, value);
        }
    }

    template <class T>
    void optional(std::string_view key, const std::optional<T>& value) {
        if (value) {
            (*this)(key, *value);
        }
    }

    std::string finish() {
        text_.put('}');
        return std::string(text_.view());
    }

private:
    void write(std::string_view words) { text_.quote(words); }

    void write(const Instant& when) {
        if (when == never) {
            text_.put("null");
        } else {
            write(std::max(when - now_, Duration::zero()).count());
        }
    }

    template <class Kind>
    void write(const Id<Kind>& id) {
        write(catalogue_.spelling(id));
    }

    template <class T>
    void write(const std::vector<T>& list) {
        text_.put('[');
        for (const T& member : list) {
            text_.separate();
            write(member);
        }
        text_.put(']');
    }

    template <class Key, class T>
    void write(const EnumMap<Key, T>& map) {
        text_.put('{');
        for (const Key key : values_of<Key>) {
            if constexpr (std::is_arithmetic_v<T>) {
                (*this)(name_of(key), map[key]);
            } else if (map[key]) {
                (*this)(name_of(key), *map[key]);
            }
        }
        text_.put('}');
    }

    template <class T>
    void write(const T& value) {
        if constexpr (std::signed_integral<T>) {
            text_.number(std::int64_t{value});
        } else if constexpr (std::is_same_v<T, bool>) {
            text_.put(value ? std::string_view{"true"} : std::string_view{"false"});
        } else if constexpr (std::is_arithmetic_v<T>) {
            text_.number(value);
        } else if constexpr (std::is_enum_v<T>) {
            text_.put('"', name_of(value), '"');
        } else if constexpr (std::is_same_v<T, std::string>) {
            write(std::string_view{value});
        } else {
            text_.put('{');
            list_fields(*this, value);
            text_.put('}');
        }
    }

    const content::Catalogue& catalogue_;
    Instant now_;
    view::JsonText text_;
};

} // namespace

std::string first_record(const content::Catalogue& catalogue, Id<content::Race> race,
                         Id<content::Class> character_class) {
    RecordWriter field(catalogue, {});
    field("new", true);
    field("race", race);
    field("class", character_class);
    return field.finish();
}

std::string player_record(const world::World& world, const world::Character& player,
                          const std::vector<Follower>& retinue) {
    RecordWriter field(world.content(), world.now);
    list_player_fields(field, player, retinue);
    return field.finish();
}

std::string recovered_record(const world::World& world, const world::Character& player,
                             const std::vector<Follower>& retinue) {
    const world::Vitals vitals = current_vitals(world, player);
    const std::vector<world::ResourceLevel> resources = current_resources(world, player);
    RecordWriter field(world.content(), world.now);
    list_player_fields(field, player, retinue, vitals, resources);
    return field.finish();
}

std::string ranking_record(const world::World& world, const world::Ranking& ranking) {
    RecordWriter field(world.content(), world.now);
    field("places", ranking);
    return field.finish();
}

std::string corpse_record(const world::World& world, const SavedCorpse& saved) {
    RecordWriter field(world.content(), world.now);
    list_corpse_fields(field, saved);
    return field.finish();
}

std::string admission_record(const world::World& world) {
    RecordWriter field(world.content(), world.now);
    list_fields(field, world.community.admission);
    return field.finish();
}

std::string floor_record(const world::World& world, const world::Room& room) {
    std::vector<Litter> left;
    for (const world::Item& item : room.items) {
        if (item.decays != never) {
            left.push_back({item, item.decays});
            continue;
        }
        for (const world::Item& inner : item.contents) {
            if (inner.decays != never) {
                left.push_back({inner, inner.decays, item.kind});
            }
        }
    }
    RecordWriter field(world.content(), world.now);
    field("litter", left);
    return left.empty() ? "" : field.finish();
}

std::string mailbox_record(const world::World& world, const world::Mailbox& letters) {
    RecordWriter field(world.content(), world.now);
    field("letters", letters);
    return letters.empty() ? "" : field.finish();
}

} // namespace ninefold::accounts
