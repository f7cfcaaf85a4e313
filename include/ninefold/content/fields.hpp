#pragma once

#include "ninefold/content/reader.hpp"

#include <utility>

// A type's field list is a function that names each of its keys once:
//
//     void describe(Fields& f, Drop& drop) {
//         f.type("drop", "Something that an NPC may leave.");
//         f.required("item", drop.item, "What it leaves.");
//         f.optional("chance", drop.chance, "How likely that is.", percent);
//     }
//
// Run over a JSON object, the list fills in the struct and reports faults. Run over nothing, it
// gives the shape that schemas and the field reference are written from. Include codecs.hpp to
// write one.

namespace ninefold::content {

/// How one C++ type is read and described. Unless specialised, that is by its field list.
template <class T>
struct Codec;

/// A member of any type, or a view of one such as `Prose`, with its codec.
struct AnyField {
    template <class T, class Plain = std::remove_reference_t<T>>
        requires(!std::is_same_v<const Plain, const AnyField>)
    AnyField(T&& field) : place(&field), read(read_as<Plain>), shape(shape_as<Plain>) {}

    void* place;
    void (*read)(Reader&, const Value&, void*, Range);
    Shape (*shape)(TypeShapes&, void*, Range);

private:
    template <class T>
    static void read_as(Reader& reader, const Value& value, void* field, Range range) {
        Codec<T>::read(reader, value, *static_cast<T*>(field), range);
    }

    template <class T>
    static Shape shape_as(TypeShapes& shapes, void* field, Range range) {
        return Codec<T>::shape(shapes, *static_cast<T*>(field), range);
    }
};

class Fields {
public:
    /// For reading `object`.
    Fields(Reader& reader, const Value& object);
    /// For describing.
    explicit Fields(TypeShapes& shapes) : shapes_(&shapes) {}

    /// A field list starts with this. No two types have the same name.
    void type(std::string_view name, std::string_view description);

    void required(std::string_view key, const AnyField& field, std::string_view description,
                  Range range = {});
    /// The value that the field holds beforehand is its default.
    void optional(std::string_view key, const AnyField& field, std::string_view description,
                  Range range = {});
    /// The field has a default in `defaults/`, and what is written is read over that.
    void built_in(std::string_view key, const AnyField& field, std::string_view description,
                  Range range = {});

    /// Whether the object that is being read has this key.
    [[nodiscard]] bool given(std::string_view key) const;

    /// The object that is being read, and its reader. Both are null while describing.
    [[nodiscard]] const Value* object() const { return object_; }
    [[nodiscard]] Reader* reader() const { return reader_; }

    /// A rule between fields. It is reported at `key`, and only if the fields themselves are good.
    void check(bool holds, std::string_view key, std::string_view complaint);

    /// After reading: reports unknown keys, missing keys and failed checks.
    void finish();
    /// After describing.
    Shape shape();

    using List = void (*)(Fields&, void* object);
    /// Runs a field list over `value`, which should be an object.
    static void read(Reader& reader, const Value& value, void* object, List list);
    static Shape shape(TypeShapes& shapes, void* object, List list);

private:
    void visit(std::string_view key, const AnyField& field, std::string_view description,
               Range range, bool needed);
    const Value* ask(std::string_view key, bool needed);
    void add(std::string_view key, std::string_view description, bool needed, Shape shape);
    void report_unknown_keys();

    Reader* reader_ = nullptr;
    const Value* object_ = nullptr;
    std::string_view type_name_;
    std::size_t first_key_ = 0;
    std::size_t keys_found_ = 0;
    std::size_t faults_before_ = 0;
    std::vector<std::string_view> missing_;
    std::vector<std::pair<Place, std::string>> failed_checks_;

    TypeShapes* shapes_ = nullptr;
    TypeShape* described_ = nullptr;
    /// A type is described only where it is first met, so it may hold itself.
    bool is_new_type_ = false;
};

template <class T>
struct Codec {
    static void read(Reader& reader, const Value& value, T& object, Range /*range*/) {
        Fields::read(reader, value, &object, list);
    }

    static Shape shape(TypeShapes& shapes, T& object, Range /*range*/) {
        return Fields::shape(shapes, &object, list);
    }

private:
    static void list(Fields& fields, void* object) { describe(fields, *static_cast<T*>(object)); }
};

template <class T>
void read_value(Reader& reader, const Value& value, T& into, Range range = {}) {
    Codec<T>::read(reader, value, into, range);
}

/// For a value with nothing before it, such as a list's item, even inside an entry that extends.
template <class T>
T read_afresh(Reader& reader, const Value& value, Range range = {}) {
    T fresh{};
    const bool amending = std::exchange(reader.amending, false);
    read_value(reader, value, fresh, range);
    reader.amending = amending;
    return fresh;
}

template <class T>
Shape shape_of(TypeShapes& shapes, Range range = {}) {
    T fresh{};
    Shape shape = Codec<T>::shape(shapes, fresh, range);
    shape.fallback.clear();
    return shape;
}

} // namespace ninefold::content
