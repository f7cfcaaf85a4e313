#include "record_fields.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace ninefold::accounts {
namespace {

using Json = nlohmann::json;

/// Reads one JSON object, strictly: a record that is half understood would be half lost when it
/// was next saved.
class RecordReader {
public:
    RecordReader(const world::World& world, const Json& object, std::string path)
        : world_(world), object_(object), path_(std::move(path)) {
        require(object.is_object(), path_, "an object");
    }

    template <class T>
    void operator()(std::string_view key, T& value, int least = 0) {
        const std::string path = fmt::format("{}.{}", path_, key);
        const auto found = object_.find(key);
        if (found == object_.end()) {
            throw UnreadableRecord(path + " is missing");
        }
        keys_read_.push_back(key);
        read(*found, value, path);
        if constexpr (std::is_floating_point_v<T>) {
            // A rounding error must not cost anyone their character.
            value = std::max<T>(value, least);
        } else if constexpr (std::is_same_v<T, int>) {
            require(value >= least, path, fmt::format("at least {}", least));
        }
    }

    void optional(std::string_view key, auto& value) {
        if (object_.contains(key)) {
            (*this)(key, value);
        }
    }

    void mark(std::string_view key, bool& value) { optional(key, value); }

    void finish() const {
        for (const auto& member : object_.items()) {
            if (std::ranges::count(keys_read_, member.key()) == 0) {
                throw UnreadableRecord(fmt::format("{}.{} is not known", path_, member.key()));
            }
        }
    }

private:
    static void require(bool holds, const std::string& path, std::string_view wanted) {
        if (!holds) {
            throw UnreadableRecord(fmt::format("{} should be {}", path, wanted));
        }
    }

    static const std::string& text_of(const Json& json, const std::string& path) {
        require(json.is_string(), path, "text");
        return json.get_ref<const std::string&>();
    }

    void read(const Json& json, Instant& when, const std::string& path) const {
        when = never;
        if (!json.is_null()) {
            std::int64_t left = 0;
            read(json, left, path);
            when = world_.now + std::min(Duration{left}, never - world_.now);
        }
    }

    template <class Kind>
    void read(const Json& json, Id<Kind>& id, const std::string& path) const {
        id = world_.content().intern<Kind>(text_of(json, path));
    }

    template <Optional T>
    void read(const Json& json, T& value, const std::string& path) const {
        read(json, value.emplace(), path);
    }

    template <class T>
    void read(const Json& json, std::vector<T>& list, const std::string& path) const {
        require(json.is_array(), path, "a list");
        for (const Json& member : json) {
            const std::string place = fmt::format("{}[{}]", path, list.size());
            read(member, list.emplace_back(), place);
        }
    }

    template <class Key, class T>
    void read(const Json& json, EnumMap<Key, T>& map, const std::string& path) const {
        RecordReader field(world_, json, path);
        for (const Key key : values_of<Key>) {
            if constexpr (std::is_arithmetic_v<T>) {
                field(name_of(key), map[key]);
            } else {
                field.optional(name_of(key), map[key]);
            }
        }
        field.finish();
    }

    template <class T>
    void read(const Json& json, T& value, const std::string& path) const {
        if constexpr (std::is_same_v<T, bool>) {
            require(json.is_boolean(), path, "true or false");
            value = json.get<bool>();
        } else if constexpr (std::is_same_v<T, int>) {
            // Its floor is the field's own.
            require(json.is_number_integer() &&
                        std::abs(json.get<double>()) <= std::numeric_limits<int>::max(),
                    path,
                    fmt::format("a whole number from 0 to {}", std::numeric_limits<int>::max()));
            value = json.get<int>();
        } else if constexpr (std::is_integral_v<T>) {
            require(json.is_number_unsigned() && std::in_range<T>(json.get<std::uint64_t>()), path,
                    fmt::format("a whole number from 0 to {}", std::numeric_limits<T>::max()));
            value = json.get<T>();
        } else if constexpr (std::is_floating_point_v<T>) {
            require(json.is_number(), path, "a number");
            value = json.get<T>();
        } else if constexpr (std::is_enum_v<T>) {
            const auto named = value_named<T>(text_of(json, path));
            require(named.has_value(), path, fmt::format("a word such as {}", name_of(T{})));
            value = *named;
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = text_of(json, path);
        } else {
            RecordReader field(world_, json, path);
            list_fields(field, value);
            field.finish();
        }
    }

    const world::World& world_;
    const Json& object_;
    std::string path_;
    std::vector<std::string_view> keys_read_;
};

void read_record(const world::World& world, std::string_view record, auto read_fields) {
    const Json json = Json::parse(record, nullptr, false);
    if (json.is_discarded()) {
        throw UnreadableRecord("the record is not valid JSON");
    }
    RecordReader field(world, json, "record");
    int version = 0;
    field("version", version, 1);
    if (version > record_version) {
        throw UnreadableRecord(
            fmt::format("the record's version is {}, and this Ninefold reads up to {}", version,
                        record_version));
    }
    read_fields(field);
    field.finish();
}

template <class Kind>
void require_entry(const world::World& world, const content::Table<Kind>& table, Id<Kind> id,
                   std::string_view what) {
    if (!table.find(id)) {
        throw UnreadableRecord(
            fmt::format("the data has no {} \"{}\"", what, world.content().spelling(id)));
    }
}

} // namespace

SavedPlayer read_player(const world::World& world, const std::string& record) {
    SavedPlayer saved;
    saved.character.player = std::make_unique<world::Player>();
    world::Player& player = *saved.character.player;
    read_record(world, record, [&](RecordReader& field) {
        field.optional("new", saved.is_new);
        if (saved.is_new) {
            field("race", player.race);
            field("class", player.character_class);
        } else {
            list_player_fields(field, saved.character, saved.retinue);
        }
    });
    if (player.race) {
        require_entry(world, world.content().races, player.race, "race");
    }
    require_entry(world, world.content().classes, player.character_class, "class");
    return saved;
}

world::Ranking read_ranking(const world::World& world, const std::string& record) {
    world::Ranking ranking;
    read_record(world, record, [&](RecordReader& field) { field("places", ranking); });
    return ranking;
}

SavedCorpse read_corpse(const world::World& world, const std::string& record) {
    SavedCorpse saved{.corpse = {.of_player = true}};
    read_record(world, record, [&](RecordReader& field) { list_corpse_fields(field, saved); });
    for (const world::Item& item : saved.corpse.items) {
        require_entry(world, world.content().items, item.kind, "item");
    }
    return saved;
}

world::Admission read_admission(const world::World& world, const std::string& record) {
    world::Admission admission;
    read_record(world, record, [&](RecordReader& field) { list_fields(field, admission); });
    return admission;
}

std::vector<Litter> read_floor(const world::World& world, const std::string& record) {
    std::vector<Litter> left;
    read_record(world, record, [&](RecordReader& field) { field("litter", left); });
    return left;
}

world::Mailbox read_mailbox(const world::World& world, const std::string& record) {
    world::Mailbox letters;
    read_record(world, record, [&](RecordReader& field) { field("letters", letters); });
    return letters;
}

} // namespace ninefold::accounts
