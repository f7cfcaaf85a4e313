#include "record_fields.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace ninefold::accounts {
namespace {

using Json = nlohmann::json;

/// A value in a record, and the way to it, for complaints.
struct Part {
    const Json& json;
    std::string path;

    void require(bool holds, std::string_view wanted) const {
        if (!holds) {
            throw UnreadableRecord(fmt::format("{} should be {}", path, wanted));
        }
    }

    [[nodiscard]] const std::string& text() const {
        require(json.is_string(), "text");
        return json.get_ref<const std::string&>();
    }

    [[nodiscard]] std::uint64_t count(std::uint64_t most) const {
        require(json.is_number_unsigned() && json.get<std::uint64_t>() <= most,
                fmt::format("a whole number from 0 to {}", most));
        return json.get<std::uint64_t>();
    }

    [[nodiscard]] std::size_t choice(std::span<const std::string_view> words) const {
        const auto found = std::ranges::find(words, text());
        require(found != words.end(), fmt::format("a word such as {}", words.front()));
        return static_cast<std::size_t>(found - words.begin());
    }

    [[nodiscard]] std::vector<Part> items() const {
        require(json.is_array(), "a list");
        std::vector<Part> all;
        for (const Json& item : json) {
            all.push_back({item, fmt::format("{}[{}]", path, all.size())});
        }
        return all;
    }
};

/// Reads one JSON object, strictly: a record that is half understood would be half lost when it
/// was next saved.
class RecordReader {
public:
    RecordReader(const world::World& world, const Part& object) : world_(world), object_(object) {
        object.require(object.json.is_object(), "an object");
    }

    template <class T>
    void operator()(std::string_view key, T& value, int least = 0) {
        const Part part = member(key);
        read(part, value);
        if constexpr (std::is_floating_point_v<T>) {
            // A rounding error must not cost anyone their character.
            value = std::max<T>(value, least);
        } else if constexpr (std::is_same_v<T, int>) {
            part.require(value >= least, fmt::format("at least {}", least));
        }
    }

    void optional(std::string_view key, auto& value) {
        if (object_.json.contains(key)) {
            (*this)(key, value);
        }
    }

    void mark(std::string_view key, bool& value) { optional(key, value); }

    void finish() const {
        for (const auto& [key, value] : object_.json.get_ref<const Json::object_t&>()) {
            if (std::ranges::count(keys_read_, key) == 0) {
                throw UnreadableRecord(fmt::format("{}.{} is not known", object_.path, key));
            }
        }
    }

private:
    Part member(std::string_view key) {
        std::string path = fmt::format("{}.{}", object_.path, key);
        const auto found = object_.json.find(key);
        if (found == object_.json.end()) {
            throw UnreadableRecord(path + " is missing");
        }
        keys_read_.push_back(key);
        return {*found, std::move(path)};
    }

    void read(const Part& part, Instant& when) const {
        when = never;
        if (!part.json.is_null()) {
            std::int64_t left = 0;
            read(part, left);
            when = world_.now + std::min(Duration{left}, never - world_.now);
        }
    }

    template <class Kind>
    void read(const Part& part, Id<Kind>& id) const {
        id = world_.content().intern<Kind>(part.text());
    }

    template <Optional T>
    void read(const Part& part, T& value) const {
        read(part, value.emplace());
    }

    template <class T>
    void read(const Part& part, std::vector<T>& list) const {
        for (const Part& item : part.items()) {
            read(item, list.emplace_back());
        }
    }

    template <class Key, class T>
    void read(const Part& part, EnumMap<Key, T>& map) const {
        RecordReader field(world_, part);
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
    void read(const Part& part, T& value) const {
        const Json& json = part.json;
        if constexpr (std::is_same_v<T, bool>) {
            part.require(json.is_boolean(), "true or false");
            value = json.get<bool>();
        } else if constexpr (std::is_same_v<T, int>) {
            // Its floor is the field's own.
            constexpr int most = std::numeric_limits<int>::max();
            part.require(json.is_number_integer() && std::abs(json.get<double>()) <= most,
                         fmt::format("a whole number from 0 to {}", most));
            value = json.get<int>();
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(part.count(std::numeric_limits<T>::max()));
        } else if constexpr (std::is_floating_point_v<T>) {
            part.require(json.is_number(), "a number");
            value = json.get<T>();
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(part.choice(names_of<T>));
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = part.text();
        } else {
            RecordReader field(world_, part);
            list_fields(field, value);
            field.finish();
        }
    }

    const world::World& world_;
    const Part& object_;
    std::vector<std::string_view> keys_read_;
};

void read_record(const world::World& world, std::string_view record,
                 const std::function<void(RecordReader&)>& read_fields) {
    const Json json = Json::parse(record, nullptr, false);
    if (json.is_discarded()) {
        throw UnreadableRecord("the record is not valid JSON");
    }
    const Part whole{json, "record"};
    RecordReader field(world, whole);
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
